#pragma once

#include "common/random.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph::plan {

/// A puzzle drawn by chance, which may be dull or impossible. A harder one has a larger map, more
/// beacons and more kinds of struct.
[[nodiscard]] Level::Puzzle any_puzzle(Random& random, int difficulty);

}  // namespace gridbox::graph::plan
