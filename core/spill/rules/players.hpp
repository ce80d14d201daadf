#pragma once

#include "spill/rules/flood.hpp"

/// Simple simulated players. The move limits are calibrated against them, and the solver uses the
/// greedy one to finish a search that was cut short.
namespace gridbox::spill {

/// A function that picks the next move. The flood must not be complete yet.
using ChooseMoveFunction = Color (*)(const Flood&);

/// Picks the move that absorbs the most cells. Ties go to the lowest colour.
[[nodiscard]] Color greedy_player(const Flood& flood);

/// Picks the move that absorbs the most cells over two moves. Ties go to the larger immediate gain.
[[nodiscard]] Color two_ahead_player(const Flood& flood);

/// Lets `player` play until the board is flooded, and returns its moves.
[[nodiscard]] Moves play_out(Flood flood, ChooseMoveFunction player);

}  // namespace gridbox::spill
