#pragma once

#include <cstdint>
#include <vector>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

/// Two ways to finish from one position: the best one, and the best that begins with the move that
/// the player chose.
struct MoveComparison {
  Moves best;
  Moves played;

  [[nodiscard]] static MoveComparison of(Moves best, Color move, Moves rest) {
    rest.insert(rest.begin(), move);
    return {.best = std::move(best), .played = std::move(rest)};
  }
};

/// Why the best move is better than the move played. The first reason that applies is the one
/// shown.
enum class MistakeReason : std::uint8_t {
  Idle,    ///< The move played absorbed no cells.
  Finish,  ///< The best move absorbs the last cells of its colour.
  Far,     ///< The best move gets closer to the farthest cell.
  Middle,  ///< The best move gets closer to the middle of the board.
  SetUp,   ///< The best move lets the next move eliminate another colour.
  Wait,    ///< The best solution plays the same colour slightly later, and absorbs more with it.
  Most,    ///< The best move absorbs more cells.
  None,
};

/// An explanation of a mistake, with the cells that illustrate it.
struct MistakeExplanation {
  MistakeReason idea = MistakeReason::None;
  Color color = 0;  ///< The colour that the explanation is about.
  int moves = 1;    ///< How many moves of each solution to play before showing the two boards.
  std::vector<int> squares = {};  ///< The cells to highlight.
};

[[nodiscard]] MistakeExplanation explain_mistake(const Flood& flood,
                                                 const MoveComparison& comparison);

}  // namespace gridbox::spill
