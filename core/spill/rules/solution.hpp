#pragma once

#include <optional>
#include <span>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

/// A sequence of moves that floods a board, and a proven lower bound on the shortest such sequence.
struct Solution {
  Moves moves;
  int lower_bound = 0;  ///< No solution is shorter than this.

  [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
  [[nodiscard]] bool optimal() const { return length() == lower_bound; }

  bool operator==(const Solution&) const = default;
};

/// Plays the moves on `flood`. Returns false at the first move that is illegal with `colors`
/// colours.
[[nodiscard]] bool play_if_legal(Flood& flood, std::span<const Color> moves, int colors);

/// Whether a solution's moves are legal and flood the whole board, and its lower bound is possible.
[[nodiscard]] bool solves(Flood flood, const Solution& solution, int colors);

/// Returns the rest of a solution after the moves `played`, or nothing if it does not start with
/// them.
[[nodiscard]] std::optional<Solution> rest_of(const std::optional<Solution>& solution,
                                              std::span<const Color> played);

}  // namespace gridbox::spill
