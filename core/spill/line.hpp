#pragma once

#include <optional>
#include <span>

#include "spill/flood.hpp"
#include "spill/solver/solve.hpp"

/// Lines of moves, as games and reviews check and follow them.
namespace gridbox::spill {

/// Plays the moves if each is one that a player with so many colours could make.
[[nodiscard]] bool play_if_legal(Flood& flood, std::span<const Color> moves, int colors);

[[nodiscard]] bool solves(Flood flood, const Solution& solution, int colors);

/// What is left of a solution after `played`, if those were its first moves.
[[nodiscard]] std::optional<Solution> rest_of(const std::optional<Solution>& solution,
                                              std::span<const Color> played);

}  // namespace gridbox::spill
