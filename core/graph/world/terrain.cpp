#include "graph/world/terrain.hpp"

#include <cstdlib>

namespace gridbox::graph {

std::optional<Tile> Terrain::rock_between(Tile from, Tile to) const {
  std::optional<Tile> rock;
  if (is_plain()) return rock;
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  Area::between(from, to).for_each_tile([&](Tile tile) {
    // The line meets a square when its centre is no farther off than its farthest corner reaches.
    const int offset = std::abs((dx * (tile.y - from.y)) - (dy * (tile.x - from.x)));
    const bool is_touched = 2 * offset <= std::abs(dx) + std::abs(dy);
    if (!rock && is_touched && at(tile) == Surface::Rock) rock = tile;
  });
  return rock;
}

}  // namespace gridbox::graph
