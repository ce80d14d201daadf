#pragma once

#include <cstdint>
#include <vector>

#include "graph/world/terrain.hpp"

namespace gridbox::graph {

/// A map of Frontier: fields, a river and ridges round the Command Node. Saves and links hold only
/// its seed, so it is frozen.
struct Land {
  static constexpr int kRadius = 14;
  static constexpr int kSites = 22;

  Map map;
  /// Where the beacons will stand, in their order. Each is a spring, on which nothing can be built.
  std::vector<Tile> sites;

  [[nodiscard]] static Land of(std::uint32_t seed);
};

}  // namespace gridbox::graph
