#pragma once

#include <cstdint>

#include "graph/level/level.hpp"

namespace gridbox::graph::plan {

inline constexpr int kHardest = 5;

/// A level that the planner has won, and on which `shortest_paths` misses three stars. It is the
/// same on every host. `difficulty` is from 1 to `kHardest`.
[[nodiscard]] Level generate(std::uint32_t seed, int difficulty);

}  // namespace gridbox::graph::plan
