#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "common/diary.hpp"
#include "dig/modes/rules.hpp"

namespace gridbox::dig {

enum class Upgrade : std::uint8_t { Digs, Pick, Scanner };
inline constexpr std::array kUpgrades{Upgrade::Digs, Upgrade::Pick, Upgrade::Scanner};

/// How often each upgrade has been bought.
struct Grades {
  int digs = 0;
  int pick = 0;
  int scanner = 0;

  [[nodiscard]] static int Grades::* of(Upgrade upgrade) {
    return std::array{&Grades::digs, &Grades::pick, &Grades::scanner}[std::to_underlying(upgrade)];
  }

  bool operator==(const Grades&) const = default;
};

/// How often an upgrade can be bought.
[[nodiscard]] int top_grade(Upgrade upgrade);

/// What an upgrade gives at a grade: digs a round, hit points a dig, or scans a round.
[[nodiscard]] int effect_of(Upgrade upgrade, int grade);

/// A date's stack. It is the same for everyone, so upgrades do not apply, and its numbers are
/// frozen.
[[nodiscard]] Round deal_daily(Day day);

struct DatedRound {
  Day day = 0;
  Round round;

  bool operator==(const DatedRound&) const = default;
};

struct Daily : Diary {
  static constexpr std::size_t kMostWaiting = 7;

  Records records = {};
  /// The unfinished stacks that other days' have displaced, the oldest first.
  std::vector<DatedRound> waiting = {};

  /// The one try is the day's result.
  void note_round(const Round& round, bool is_over);

  bool operator==(const Daily&) const = default;
};

/// Follow the veins by their clues, and spend the pebble on better tools.
struct Prospector {
  Pebble purse = 0;
  Grades grades = {};
  Records records = {};
  Daily daily = {};
  bool on_daily = false;

  [[nodiscard]] Rules rules() const;
  /// A day that is played again counts for nothing.
  void settle(const Round& round);
  /// Returns a day's stack, as it was left, in exchange for the daily one that was in play.
  [[nodiscard]] Round change_day(Day day, std::optional<Round> left);
  void earn(Pebble pebble) { purse = capped_sum(purse, pebble); }

  [[nodiscard]] int grade(Upgrade upgrade) const { return grades.*Grades::of(upgrade); }

  /// Of the next grade. None at the top.
  [[nodiscard]] std::optional<Pebble> price(Upgrade upgrade) const;
  Result<> buy(Upgrade upgrade);

  bool operator==(const Prospector&) const = default;
};

}  // namespace gridbox::dig
