#pragma once

#include <algorithm>
#include <cstdint>

#include "graph/level/level.hpp"

namespace gridbox::graph {

/// Frontier as it was first released, which only a save can hold. The map is endless, and nothing
/// is scarce. When every beacon is lit, a farther and hungrier one appears.
struct OldFrontier {
  /// The last of them stands near the edge of the grid.
  static constexpr int kMostBeacons = 100'000;

  std::uint32_t seed = 0;
  int lit = 0;   ///< The beacons that have been lit. One more than that stand.
  int best = 0;  ///< Over all maps.

  /// Half a unit more each time up to 12, and then a tenth, as far as a beacon can be fed.
  [[nodiscard]] static Tenths burn_of(int beacon) {
    return std::min({10 + (5 * beacon), 98 + beacon, kMaxBurn});
  }

  void add_beacon(World& world, int beacon) const {
    world.add_beacon(Wilds{seed}.site(beacon), from_tenths(burn_of(beacon)));
  }

  /// With the beacons so far, and nothing built.
  [[nodiscard]] World start() const {
    World world({.terrain = {Wilds{seed}},
                 .soil_percent = 8,
                 .command_output = 2 * kOne,
                 .pieces = {Kind::Farm, Kind::Relay, Kind::Hub},
                 .limits_storage = true});
    for (int beacon = 0; beacon <= lit; ++beacon) add_beacon(world, beacon);
    return world;
  }
};

}  // namespace gridbox::graph
