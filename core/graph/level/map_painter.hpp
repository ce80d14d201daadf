#pragma once

#include "common/random.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph {

/// Paints random features on a map. The generators of levels and of Frontier's maps build on it.
struct RandomTerrainPainter {
  Random* random;
  TileMap map = {};

  /// Returns a random number from `min` to `max`, including both.
  [[nodiscard]] int between(int min, int max) const { return min + random->below(max - min + 1); }

  /// Paints a blob of overlapping discs. The square of each disc's radius is from `min` to `max`.
  void paint_blob(Tile center, Surface surface, int discs, int min, int max) {
    for (; discs > 0; --discs) {
      const int spread = between(min, max);
      Area::around(center, 3).for_each_tile([&](Tile tile) {
        if (distance_squared(tile, center) <= spread) map.paint(tile, surface);
      });
      center = center + Tile{.x = between(-2, 2), .y = between(-2, 2)};
    }
  }
};

}  // namespace gridbox::graph
