#pragma once

#include <cstdint>
#include <vector>

#include "progress/streak.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/game.hpp"

namespace gridbox::spill {

/// The player's statistics for one combination of board size, number of colours and difficulty.
/// Only the first result on each board counts.
struct BoardStats {
  int width = 0;
  int height = 0;
  int colors = 0;
  Difficulty level = Difficulty::Normal;

  std::int64_t played = 0;
  std::int64_t won = 0;
  std::int64_t perfect = 0;  ///< Games won in par or fewer moves, without help.
  /// The fewest moves over par in a win without help.
  std::optional<int> best_over_par = std::nullopt;
  Streak wins = {};

  bool operator==(const BoardStats&) const = default;
};

/// Adds a game's result to the statistics, and moves its entry to the front of the list. The game
/// must be over, and its par known.
void add_result(std::vector<BoardStats>& all_stats, const Game& game);

/// The player's best result on a rung of the ladder.
enum class RungMedal : std::uint8_t { None, Solved, Unaided };

/// The player's results on the ladder, and the rung in play.
struct LadderProgress {
  /// How many rungs the player may leave unsolved and still move on.
  static constexpr int kSkips = 2;

  std::vector<RungMedal> medals = std::vector<RungMedal>(ladder().size(), RungMedal::None);
  std::vector<int> told = {};  ///< The rungs on which the player has ever been given advice.
  std::optional<Game> game = std::nullopt;
  int rung = 0;  ///< The rung that `game` is on.

  [[nodiscard]] bool is_open(int index) const;

  /// Returns the next open, unsolved rung after `index`, wrapping round from the last to the first.
  [[nodiscard]] std::optional<int> next_after(int index) const;

  /// Records any advice that was used on a rung, and awards a medal if the game is won.
  void record(const Game& played);
};

/// What is remembered about earlier boards. Both lists are sorted from oldest to newest.
struct PastBoards {
  static constexpr std::size_t kMaxCounted = 500;
  static constexpr std::size_t kMaxMistakes = 20;

  /// The seeds of the boards that are already in the statistics.
  std::vector<std::uint32_t> counted;
  std::vector<Board> slips;  ///< The positions in which a review found a mistake.

  /// Marks a board as counted in the statistics. Returns false if it already was.
  bool count(const GameSetup& setup);

  /// Remembers the mistakes that a completed review found, if they are short enough to be puzzles.
  void add_mistakes(const Game& game);
};

}  // namespace gridbox::spill
