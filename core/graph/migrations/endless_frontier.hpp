#pragma once

// The first release's Frontier was played on an endless map, with unlimited pieces and no way to
// lose. Its saves hold only the map's seed, so converting one needs that map's generator.

#include "common/json.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph::migrations {

/// The endless map of one seed. Old saves depend on its exact output.
struct EndlessTerrain {
  std::uint32_t seed = 0;

  [[nodiscard]] Surface at(Tile tile) const;
  /// Returns the tile of a beacon, counting from 0. Each is farther out than the one before.
  [[nodiscard]] Tile site(int beacon) const;
};

/// Turns the JSON of an endless world into that of a calm run whose schedule has ended. The run
/// keeps the network, the beacons and the ground around them. Returns the world's record of beacons
/// lit.
Result<int> convert_endless_world(Json& session);

}  // namespace gridbox::graph::migrations
