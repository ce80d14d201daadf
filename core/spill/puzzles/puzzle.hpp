#pragma once

#include <algorithm>
#include <cstdint>

#include "spill/balance/par.hpp"
#include "spill/coach/lesson.hpp"

/// Positions in which the tempting move loses a step. `docs/color-spill.md` has the method.
namespace gridbox::spill::puzzles {

/// A puzzle is solved by this many moves in a row that keep par, or by flooding the board.
inline constexpr int kMovesToSolve = 3;

enum class Theme : std::uint8_t { Any, Far, Middle, Finish, Wait };

struct Puzzle {
  Board board;
  int par = 0;
  int rating = 0;
  Theme theme = Theme::Any;
  bool is_own = false;  ///< Whether the player slipped here in a game.

  [[nodiscard]] int moves_to_solve() const { return std::min(par, kMovesToSolve); }

  bool operator==(const Puzzle&) const = default;
};

/// The best line from a position, and the best that begins with `move`.
[[nodiscard]] inline Fork fork_at(const Board& board, Color move) {
  return Fork::of(find_par(board).moves, move,
                  find_par(Flood(board, std::span(&move, 1)).snapshot()).moves);
}

[[nodiscard]] inline bool keeps_par(const Fork& fork) {
  return fork.played.size() <= fork.best.size();
}

}  // namespace gridbox::spill::puzzles
