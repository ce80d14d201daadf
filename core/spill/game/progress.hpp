#pragma once

#include <cstdint>
#include <vector>

#include "common/streak.hpp"
#include "spill/game/game.hpp"

/// What a player's finished games add up to.
namespace gridbox::spill {

/// The first result of each dealt board of one size, number of colours and level.
struct Tally {
  int width = 0;
  int height = 0;
  int colors = 0;
  Level level = Level::Normal;

  std::int64_t played = 0;
  std::int64_t won = 0;
  std::int64_t perfect = 0;                         ///< Won in par or less, without help.
  std::optional<int> best_over_par = std::nullopt;  ///< Of the wins without help.
  Streak wins = {};

  bool operator==(const Tally&) const = default;
};

struct Records {
  std::vector<Tally> tallies;  ///< The one played last comes first.

  /// The game must be over, and know its par.
  void add(const Game& game);

  bool operator==(const Records&) const = default;
};

enum class Medal : std::uint8_t { None, Solved, Unaided };

/// A player's best result on each rung of the ladder.
struct Climb {
  /// So that one stubborn rung does not bar the way.
  static constexpr int kSkips = 2;

  std::vector<Medal> medals;

  Climb();

  [[nodiscard]] bool is_open(int rung) const;

  /// The first open rung after this one that is not solved, going round from the top to the bottom.
  [[nodiscard]] std::optional<int> next_after(int rung) const;

  /// The game must be won.
  void add(int rung, const Game& game);

  bool operator==(const Climb&) const = default;
};

}  // namespace gridbox::spill
