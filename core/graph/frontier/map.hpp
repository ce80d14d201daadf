#pragma once

#include <cstdint>
#include <vector>

#include "graph/world/terrain.hpp"

namespace gridbox::graph {

/// The ground of a Frontier run, and the places where its beacons appear.
struct FrontierMap {
  static constexpr int kSites = 22;  ///< The number of sites on a generated map.

  Terrain terrain;
  /// The beacons' tiles, in order of appearance. They are water, so nothing can be built on them.
  std::vector<Tile> sites;

  /// Generates fields, a river and ridges around the Command Node. Links hold only the seed, so the
  /// result for a seed must never change.
  [[nodiscard]] static FrontierMap generate(std::uint32_t seed);

  /// Orders the sites that have no beacon yet roughly from the Command Node outwards, so that a run
  /// begins on a small part of the map. A site behind rock counts as far away. The Command Node can
  /// reach the first beacon.
  void order_sites(std::uint32_t seed, int beacons);

  bool operator==(const FrontierMap&) const = default;
};

}  // namespace gridbox::graph
