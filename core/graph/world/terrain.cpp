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

bool Terrain::is_reached(Kind sender, Tile from, Tile to) const {
  const Traits& kind = traits(sender);
  return in_range(from, to, kind.range) &&
         (kind.talent != Talent::AimsStraight || is_straight(from, to)) &&
         (kind.talent == Talent::ClearsRock || !rock_between(from, to));
}

bool Terrain::has_water_for(Tile tile) const {
  if (is_plain()) return true;
  bool has_water = false;
  Area::around(tile, 1).for_each_tile([&](Tile near) { has_water |= at(near) == Surface::Water; });
  return has_water;
}

}  // namespace gridbox::graph
