#pragma once

#include <cstdint>

#include "common/random.hpp"
#include "graph/planner/cell_set.hpp"

namespace gridbox::graph::planner {

inline constexpr int kMaxDifficulty = 5;

/// Returns a random puzzle, which may be trivial or impossible. A higher difficulty gives a larger
/// map, more beacons and more kinds of struct.
[[nodiscard]] Level::Puzzle random_puzzle(Random& random, int difficulty);

/// Generates a level that the planner can win, and on which `greedy_design` misses three stars. The
/// result is the same on every platform. `difficulty` is from 1 to `kMaxDifficulty`.
[[nodiscard]] Level generate_level(std::uint32_t seed, int difficulty);

}  // namespace gridbox::graph::planner
