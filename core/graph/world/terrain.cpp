#include "graph/world/terrain.hpp"

#include <cstdlib>

namespace gridbox::graph {

std::optional<Area> Terrain::bounds() const {
  if (is_plain()) return std::nullopt;
  Area all = maps.front().area;
  for (const TileMap& map : maps) all = all.with(map.area.low).with(map.area.high);
  return all;
}

std::optional<Tile> Terrain::rock_between(Tile from, Tile to) const {
  std::optional<Tile> rock;
  if (is_plain()) return rock;
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  Area::between(from, to).for_each_tile([&](Tile tile) {
    // The line touches a tile if it passes no farther from the centre than the tile's farthest
    // corner.
    const int offset = std::abs((dx * (tile.y - from.y)) - (dy * (tile.x - from.x)));
    const bool is_touched = 2 * offset <= std::abs(dx) + std::abs(dy);
    if (!rock && is_touched && at(tile) == Surface::Rock) rock = tile;
  });
  return rock;
}

bool Terrain::can_reach(StructKind sender, Tile from, Tile to) const {
  const StructSpec& kind = spec_of(sender);
  return in_range(from, to, kind.range) &&
         (kind.special_rule != SpecialRule::ConnectsStraight || is_straight(from, to)) &&
         (kind.special_rule == SpecialRule::CrossesRock || !rock_between(from, to));
}

bool Terrain::has_water_for(Tile tile) const {
  if (is_plain()) return true;
  bool has_water = false;
  Area::around(tile, 1).for_each_tile([&](Tile near) { has_water |= at(near) == Surface::Water; });
  return has_water;
}

}  // namespace gridbox::graph
