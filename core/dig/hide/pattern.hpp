#pragma once

#include <compare>
#include <cstdint>

#include "common/names.hpp"
#include "dig/hide/shape.hpp"

namespace gridbox::dig {

/// The hide methods that put each layer's pebble in a shape. Expedition uses only these.
enum class ShapeMethod : std::uint8_t {
  Corners,
  Fault,
  Fossil,
  Mirror,
  Pockets,
  Ring,
  Rooks,
  Seam,
  // Only bosses use these.
  Overlap,
  Worm,
};
inline constexpr EnumNames<ShapeMethod, 10> kShapeMethodNames{{"corners", "fault", "fossil",
                                                               "mirror", "pockets", "ring", "rooks",
                                                               "seam", "overlap", "worm"}};

[[nodiscard]] ShapeGenerator generator_of(ShapeMethod method);

/// A shape method with its parameters. An Expedition site tells the player its pattern.
struct HidePattern {
  ShapeMethod method = ShapeMethod::Pockets;
  int side = 7;    ///< The width and the height of a layer.
  int amount = 2;  ///< The generator's parameter, such as the number of pockets.

  auto operator<=>(const HidePattern&) const = default;
};

[[nodiscard]] int pebble_tiles_per_layer(HidePattern pattern);

}  // namespace gridbox::dig
