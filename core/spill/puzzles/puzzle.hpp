#pragma once

#include <algorithm>
#include <cstdint>

#include "spill/balance/par.hpp"
#include "spill/coach/lesson.hpp"

/// Rated puzzles: positions in which the greedy move is a mistake (see `docs/color-spill.md`).
namespace gridbox::spill::puzzles {

/// A generated puzzle is played to the end. A position from the player's own game may be far
/// longer, so there the computer takes over after this many best moves.
inline constexpr int kMovesInOwnPosition = 3;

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
  /// Whether the position comes from a mistake in one of the player's games. Such a puzzle is only
  /// for practice, and does not change their rating.
  bool is_own = false;

  [[nodiscard]] int moves_to_solve() const {
    return is_own ? std::min(par, kMovesInOwnPosition) : par;
  }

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
