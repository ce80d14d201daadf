#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/custom/design.hpp"

namespace gridbox::dig::custom {

struct Cell {
  Pebble pebble = 0;  ///< It keeps this amount after it has burst.
  int hit_points = 1;
  int damage = 0;
  std::optional<int> special = std::nullopt;  ///< Its place in the design's list.
  bool is_shown = false;                      ///< The player knows what it holds.
  bool has_clue = false;
  std::optional<std::string> label = std::nullopt;  ///< The clue that the script gave it.

  [[nodiscard]] bool is_hole() const { return damage == hit_points; }
  [[nodiscard]] Pebble left() const { return is_hole() ? 0 : pebble; }
};

/// A mode's stack, with all that has been done to it.
struct Ground {
  Layers<Cell> cells;
  std::vector<Hazard> hazards;  ///< One for each layer, or none.

  /// Adds hit points, special tiles and hazards to the land. Special tiles go where no pebble is.
  Ground(const Design& design, const Land& land, std::uint64_t seed);

  /// Only layers that can have a hazard fit in a set of `Tiles`.
  [[nodiscard]] Tiles holes(int layer) const;

  /// How many of the eight tiles around still hold pebble.
  [[nodiscard]] int count_around(Spot spot) const;

  /// The steps to the nearest tile that has held pebble, if any has.
  [[nodiscard]] std::optional<int> steps_to_pebble(Spot from) const;

  [[nodiscard]] bool has_pebble_left(int layer) const;
  [[nodiscard]] bool has_hole(int layer) const;
};

}  // namespace gridbox::dig::custom
