#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/names.hpp"
#include "graph/world/struct_kinds.hpp"
#include "graph/world/tile.hpp"

namespace gridbox::graph {

/// The kind of ground on one tile.
enum class Surface : std::uint8_t {
  Soil,
  Barren,   ///< Structs can be built here, but farms get nothing from it.
  Water,    ///< Nothing can be built here, but connections can cross it.
  Rock,     ///< Nothing can be built here, and it blocks connections.
  Outside,  ///< The tile is beyond the edge of the map.
};
inline constexpr EnumNames<Surface, 5> kSurfaceNames{
    {"soil", "barren", "water", "rock", "outside"}};

/// The character that stands for each `Surface` in level files and saves.
inline constexpr std::string_view kSurfaceSigns = "._~^";

[[nodiscard]] constexpr bool can_build_on(Surface surface) { return surface <= Surface::Barren; }

/// The surfaces of a rectangle of tiles.
struct TileMap {
  Area area;
  std::vector<Surface> surfaces = {};  ///< Stored row by row.

  [[nodiscard]] static TileMap filled(Area area, Surface surface) {
    return {.area = area, .surfaces = std::vector(area.width() * area.height(), surface)};
  }

  [[nodiscard]] std::size_t index_of(Tile tile) const {
    return ((tile.y - area.low.y) * area.width()) + tile.x - area.low.x;
  }

  [[nodiscard]] Surface at(Tile tile) const {
    return area.contains(tile) ? surfaces[index_of(tile)] : Surface::Outside;
  }

  /// Sets the surface of a tile. A tile outside the map is ignored.
  void paint(Tile tile, Surface surface) {
    if (area.contains(tile)) surfaces[index_of(tile)] = surface;
  }

  bool operator==(const TileMap&) const = default;
};

/// The ground of a world, made of rectangular maps. A terrain without any map is Classic's plain,
/// which is soil everywhere.
struct Terrain {
  std::vector<TileMap> maps = {};

  [[nodiscard]] bool is_plain() const { return maps.empty(); }

  [[nodiscard]] Surface at(Tile tile) const {
    for (const TileMap& map : maps) {
      if (map.area.contains(tile)) return map.at(tile);
    }
    return is_plain() ? Surface::Soil : Surface::Outside;
  }

  /// Returns the bounding box of the maps, or nothing for the plain.
  [[nodiscard]] std::optional<Area> bounds() const;

  /// Returns a rock that the line between two tiles' centres touches, even if only at a corner.
  [[nodiscard]] std::optional<Tile> rock_between(Tile from, Tile to) const;

  /// Whether a struct of this kind could connect from one tile to the other.
  [[nodiscard]] bool can_reach(StructKind sender, Tile from, Tile to) const;

  /// Whether a Pump on this tile has water: on one of the eight tiles around it, or anywhere on the
  /// plain.
  [[nodiscard]] bool has_water_for(Tile tile) const;

  bool operator==(const Terrain&) const = default;
};

}  // namespace gridbox::graph
