#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spill/coach/lesson.hpp"
#include "spill/rules/solution.hpp"

namespace gridbox::spill {

/// The review's judgement of one move. A move can never lengthen the shortest remaining solution:
/// it either shortens it by one (`Best`) or leaves it the same, which wastes the move (`Lost`).
enum class MoveVerdict : std::uint8_t { Best, Lost, Unproved };

/// Judges each move of a finished game by solving the positions before and after it.
///
/// The caller solves each board that `question` returns, and passes the solution to `answer`. The
/// review works backwards from the end of the game, where solving is fast, and stops at the first
/// position that the solver cannot prove.
class GameReview {
public:
  /// `par` must solve the board, and the moves must be legal on it.
  GameReview(Board board, Moves moves, const Solution& par);

  [[nodiscard]] std::optional<Board> question() const;

  /// The solution must solve `question()`.
  void answer(const Solution& solution);

  /// Returns the verdict on the move with this index, counted from 0.
  [[nodiscard]] MoveVerdict verdict(int move) const;

  /// If the move was a mistake, returns a move that is proven to be better.
  [[nodiscard]] std::optional<Color> better(int move) const;

  /// If the move was a mistake, returns the best solutions with and without it.
  [[nodiscard]] std::optional<MoveComparison> compare(int move) const;

  /// If the move was a mistake, returns the best solution from the position before it.
  [[nodiscard]] Moves better_line(int move) const;

  /// Returns the position before a move, with the first `better_moves` of its `better_line` played.
  [[nodiscard]] Flood position(int move, int better_moves) const;

  /// Returns the move that is proven to have turned a game that could be won within `limit` into
  /// one that could not.
  [[nodiscard]] std::optional<int> losing_move(std::optional<int> limit) const;

  /// Returns up to three mistakes, starting with the one that mattered most. Every mistake costs
  /// one move, so they are ranked by when they came: the losing move, then those that used up the
  /// spare moves before it, then the rest. Within each group, one with a reason to show comes
  /// first.
  [[nodiscard]] std::vector<int> main_mistakes(std::optional<int> limit) const;

  /// Returns the best known solution from the position after `position` moves.
  [[nodiscard]] const std::optional<Solution>& finish(int position) const {
    return positions_[position].finish;
  }

private:
  /// What is known about one position of the game.
  struct PositionAnalysis {
    /// Whether the previous move absorbed nothing, and so changed nothing.
    bool after_idle_move = false;
    bool was_asked = false;
    std::optional<Solution> finish = std::nullopt;
  };

  [[nodiscard]] std::optional<int> next_to_ask() const;
  void learn(int position, const Solution& finish);

  Board board_;
  Moves moves_;
  std::vector<PositionAnalysis> positions_;
};

}  // namespace gridbox::spill
