#pragma once

#include "spill/flood.hpp"

/// Simulated players. They set the move limits, and give the solver an answer to fall back on.
namespace gridbox::spill {

/// Picks a move that gains something, on a flood that is not complete.
using Player = Color (*)(const Flood&);

/// Takes the most squares now. A tie goes to the lower colour.
[[nodiscard]] Color greedy_player(const Flood& flood);

/// Takes the most squares over this move and the next. A tie goes to the larger gain now.
[[nodiscard]] Color two_ahead_player(const Flood& flood);

/// The moves with which `player` completes the flood.
[[nodiscard]] Moves play_out(Flood flood, Player player);

}  // namespace gridbox::spill
