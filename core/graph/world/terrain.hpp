#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "common/names.hpp"
#include "graph/world/kinds.hpp"
#include "graph/world/tile.hpp"

namespace gridbox::graph {

enum class Surface : std::uint8_t {
  Soil,
  Barren,   ///< It yields nothing.
  Water,    ///< It yields nothing, and cannot be built on.
  Rock,     ///< The same, and no connection can cross it.
  Outside,  ///< Past the edge of a map.
};

inline constexpr Names<Surface, 5> kSurfaceNames{{"soil", "barren", "water", "rock", "outside"}};

[[nodiscard]] constexpr bool can_build_on(Surface surface) { return surface <= Surface::Barren; }

/// Classic's ground: soil, without end.
struct Plain {
  [[nodiscard]] static Surface at(Tile /*tile*/) { return Surface::Soil; }

  bool operator==(const Plain&) const = default;
};

/// A level's ground.
struct Map {
  Area area;
  std::vector<Surface> surfaces;  ///< Row by row.

  [[nodiscard]] std::size_t index_of(Tile tile) const {
    return ((tile.y - area.low.y) * area.width()) + tile.x - area.low.x;
  }

  [[nodiscard]] Surface at(Tile tile) const {
    return area.contains(tile) ? surfaces[index_of(tile)] : Surface::Outside;
  }

  bool operator==(const Map&) const = default;
};

/// Frontier's ground, which a seed stands for. Saves hold only the seed, so it is frozen.
struct Wilds {
  std::uint32_t seed = 0;

  [[nodiscard]] Surface at(Tile tile) const;

  /// Where each beacon stands, from 0. Each is farther out than the one before.
  [[nodiscard]] Tile site(int beacon) const;

  bool operator==(const Wilds&) const = default;
};

struct Terrain {
  std::variant<Plain, Map, Wilds> ground = Plain{};

  [[nodiscard]] bool is_plain() const { return std::holds_alternative<Plain>(ground); }

  [[nodiscard]] Surface at(Tile tile) const {
    return std::visit([tile](const auto& kind) { return kind.at(tile); }, ground);
  }

  /// A rock that the line between two tiles' centres touches, if only at a corner.
  [[nodiscard]] std::optional<Tile> rock_between(Tile from, Tile to) const;

  /// Whether a struct of this kind could connect from one tile to the other.
  [[nodiscard]] bool is_reached(Kind sender, Tile from, Tile to) const;

  /// Whether a Pump finds water: on one of the eight tiles round it, or anywhere under the plain.
  [[nodiscard]] bool has_water_for(Tile tile) const;
};

}  // namespace gridbox::graph
