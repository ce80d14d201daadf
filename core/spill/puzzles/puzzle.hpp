#pragma once

#include <algorithm>
#include <cstdint>

#include "spill/balance/par.hpp"
#include "spill/coach/lesson.hpp"

/// Rated puzzles: positions in which the greedy move is a mistake (see `docs/color-spill.md`).
namespace gridbox::spill::puzzles {

/// The player solves a puzzle by finding this many optimal moves in a row, or by flooding the
/// board.
inline constexpr int kMovesToSolve = 3;

/// The idea that a puzzle teaches.
enum class PuzzleTheme : std::uint8_t { Any, Far, Middle, Finish, Wait };

/// Returns the theme that practises a kind of mistake, or `Any` if none does.
[[nodiscard]] inline PuzzleTheme theme_of(MistakeReason idea) {
  if (idea == MistakeReason::Far) return PuzzleTheme::Far;
  if (idea == MistakeReason::Middle) return PuzzleTheme::Middle;
  if (idea == MistakeReason::Finish || idea == MistakeReason::SetUp) return PuzzleTheme::Finish;
  return idea == MistakeReason::Wait ? PuzzleTheme::Wait : PuzzleTheme::Any;
}

/// A position in which the player must find the optimal moves.
struct Puzzle {
  Board board;
  int par = 0;
  int rating = 0;
  PuzzleTheme theme = PuzzleTheme::Any;
  bool is_own = false;  ///< Whether the position comes from a mistake in one of the player's games.

  [[nodiscard]] int moves_to_solve() const { return std::min(par, kMovesToSolve); }

  bool operator==(const Puzzle&) const = default;
};

/// Solves a position twice: once freely, and once with `move` as the first move.
[[nodiscard]] inline MoveComparison compare_move(const Board& board, Color move) {
  return MoveComparison::of(find_par(board).moves, move,
                            find_par(Flood(board).after(move).snapshot()).moves);
}

[[nodiscard]] inline bool is_optimal(const MoveComparison& comparison) {
  return comparison.played.size() <= comparison.best.size();
}

}  // namespace gridbox::spill::puzzles
