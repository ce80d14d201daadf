#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spill/deal.hpp"

/// Short puzzles on which taking the most squares is a trap. `docs/tuning.md` has the method.
namespace gridbox::spill {

struct Rung {
  Shape shape;
  int lines = 0;  ///< How many sequences of moves reach par.
  std::uint32_t seed = 0;

  bool operator==(const Rung&) const = default;
};

/// From the bottom up. Saves know a rung by its place, so a released one never changes.
[[nodiscard]] std::span<const Rung> ladder();

/// How many different shortest solutions a small board has.
[[nodiscard]] int count_shortest_lines(const Board& board);

/// Whether each first move that takes the most squares loses a step.
[[nodiscard]] bool greed_is_a_trap(const Board& board);

/// Finds each rung's seed afresh: the first one after the rung below whose board is a trap, and has
/// the rung's number of lines.
[[nodiscard]] std::vector<Rung> search_for_ladder();

}  // namespace gridbox::spill
