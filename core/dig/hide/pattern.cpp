#include "dig/hide/pattern.hpp"

#include <array>
#include <utility>

#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

ShapeGenerator generator_of(ShapeMethod method) {
  constexpr std::array<ShapeGenerator, kShapeMethodNames.words.size()> kGenerators{
      shapes::corners, shapes::fault, shapes::fossil, shapes::mirror,  shapes::pockets,
      shapes::ring,    shapes::rooks, shapes::seam,   shapes::overlap, shapes::worm};
  return kGenerators[std::to_underlying(method)];
}

int pebble_tiles_per_layer(HidePattern pattern) {
  Random random(0);
  const StackSize layer{.width = pattern.side, .height = pattern.side, .depth = 1};
  const LayerShape shape =
      generate_shapes(generator_of(pattern.method), pattern.amount, layer, random)[0];
  return TileSet::of(shape.pebble).count();
}

}  // namespace gridbox::dig
