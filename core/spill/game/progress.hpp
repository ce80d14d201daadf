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
  std::vector<int> told;  ///< The rungs on which help has been seen, in any visit.

  Climb();

  [[nodiscard]] bool is_open(int rung) const;

  /// The first open rung after this one that is not solved, going round from the top to the bottom.
  [[nodiscard]] std::optional<int> next_after(int rung) const;

  /// Notes any help that the game has had, and its medal if it is won.
  void add(int rung, const Game& game);

  bool operator==(const Climb&) const = default;
};

/// What is kept of boards that are gone. In both lists the newest is last.
struct Memory {
  static constexpr std::size_t kMostCounted = 500;
  static constexpr std::size_t kMostSlips = 20;

  std::vector<std::uint32_t> counted;  ///< The seeds of the boards that the records hold.
  std::vector<Board> slips;  ///< Positions in which a review proved that a move lost a step.

  /// False if this board has counted before.
  bool count(const Challenge& challenge);

  /// Takes those of a finished review that are short enough to be puzzles.
  void add_slips(const Game& game);
};

}  // namespace gridbox::spill
