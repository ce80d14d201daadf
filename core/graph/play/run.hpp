#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "graph/frontier/frontier.hpp"
#include "graph/play/chart.hpp"
#include "graph/play/classic.hpp"
#include "graph/play/clock.hpp"
#include "graph/play/old_frontier.hpp"

namespace gridbox::graph {

/// What happened while the player was away. It fills in as the world catches up.
struct Absence {
  std::int64_t seconds = 0;
  std::int64_t ticks = 0;
  std::int64_t ticks_run = 0;
  double earned = 0;
  int built = 0;
};

/// What a world is played for.
using Quest = std::variant<Classic, Level, Frontier, OldFrontier>;

[[nodiscard]] World start_of(const Quest& quest);

/// A game in pursuit of its quest, as time passes. It knows nothing of screens or clocks.
struct Run {
  Quest quest = Classic{};
  Game game = {};
  std::int64_t ticks_owed = 0;
  std::optional<Absence> absence = std::nullopt;
  IncomeChart chart = {};
  IncomeHistory history = {};
  bool has_queried = false;
  bool is_won = false;  ///< Every beacon has lit up, and the network will keep it so.

  [[nodiscard]] bool is_classic() const { return std::holds_alternative<Classic>(quest); }
  [[nodiscard]] const Level* level() const { return std::get_if<Level>(&quest); }
  [[nodiscard]] const Frontier* frontier() const { return std::get_if<Frontier>(&quest); }
  [[nodiscard]] bool is_lost() const { return frontier() != nullptr && frontier()->lost_beacon(); }

  /// The edges of a level's map, or of Frontier's.
  [[nodiscard]] std::optional<Area> bounds() const;

  /// Adds to the ticks that are owed. Time away counts only in Classic.
  void owe(const Lapse& lapse);
  /// Runs as many owed ticks as take a few milliseconds. Returns how many structs that built.
  int run_slice();
  /// Whether so many ticks are owed that running them before an edit would stall the page.
  [[nodiscard]] bool is_far_behind() const;

  /// Whether a puzzle can be left without ticks until the player acts: it is won and built, or no
  /// struct sends anything. Savings do not count in a puzzle, so nothing is lost.
  [[nodiscard]] bool is_settled() const;

  enum class Win : std::uint8_t { None, Whole, NextBeacon };
  /// Notes a win that is new. In the old Frontier, that reveals the next beacon.
  Win note_win();
};

}  // namespace gridbox::graph
