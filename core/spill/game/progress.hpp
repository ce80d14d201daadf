#pragma once

#include <cstdint>
#include <vector>

#include "progress/game_log.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/game.hpp"

namespace gridbox::spill {

/// A combination of board size, number of colours and difficulty. Each has its own records.
struct BoardKind {
  int width = 0;
  int height = 0;
  int colors = 0;
  Difficulty level = Difficulty::Normal;

  /// Converts to and from the number that a `GameLog` holds as a game's kind.
  [[nodiscard]] int code() const;
  [[nodiscard]] static BoardKind from_code(int code);
  [[nodiscard]] static BoardKind of(const DealOptions& options);

  bool operator==(const BoardKind&) const = default;
};

/// Returns the result of a game that is over, and whose par is known. Its key is the board's seed,
/// so only the first result on each board counts. Its score is the number of moves under par, where
/// a loss counts as one move more than was played. Its detail is par.
[[nodiscard]] GameResult result_of(const Game& game);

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

/// The moves of a finished game, which the progress page searches for mistakes.
struct PlayedGame {
  GameSetup setup;
  Moves moves;

  bool operator==(const PlayedGame&) const = default;
};

/// What is remembered about earlier boards. Both lists are sorted from oldest to newest.
struct PastBoards {
  static constexpr std::size_t kMaxRecent = 20;
  static constexpr std::size_t kMaxMistakes = 20;

  std::vector<PlayedGame> recent;  ///< The latest games that were played without advice.
  std::vector<Board> slips;        ///< The positions in which a review found a mistake.

  void add_recent(const Game& game);

  /// Remembers the mistakes that a completed review found, if they are short enough to be puzzles.
  void add_mistakes(const Game& game);
};

}  // namespace gridbox::spill
