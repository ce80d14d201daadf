#pragma once

#include <cstdint>
#include <vector>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

/// A simple reason why a hinted move is good. The first reason that applies is the one shown.
enum class HintReason : std::uint8_t {
  Floods,    ///< The move floods the rest of the board.
  Finishes,  ///< The move absorbs the last cells of its colour.
  SetsUp,    ///< The move lets the next move eliminate another colour.
  Nears,     ///< The move gets closer to the farthest cell than the greedy move does.
  Most,      ///< No other move absorbs more cells.
  None,
};

/// A suggested move, and the reason for it.
struct MoveAdvice {
  Color color = 0;
  HintReason reason = HintReason::None;
  Color set_up = 0;  ///< The other colour, for `HintReason::SetsUp`.

  bool operator==(const MoveAdvice&) const = default;
};

/// Returns, for each cell, the fewest moves that would bring the flood to that cell.
[[nodiscard]] std::vector<int> moves_to_each(const Flood& flood);

/// Finds the reason to give for a hinted move. The move must absorb at least one cell.
[[nodiscard]] MoveAdvice explain_hint(const Flood& flood, Color move);

}  // namespace gridbox::spill
