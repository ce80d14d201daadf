#include <algorithm>
#include <utility>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

/// The worm is a path whose steps all go right or down, turned about the middle of the layer. The
/// link holds its steps, its start and its turns, so that the next layer has it turned once more.
void shapes::worm(ShapeBuilder& builder, int /*unused*/) {
  constexpr int kLength = 6;
  constexpr int kPaths = 1U << (kLength - 1U);
  const int side = std::min(builder.size().width, builder.size().height);
  const int link = builder.link_or_any(4 * kPaths * side * side);
  const int turns = link % 4;
  int steps = link / 4 % kPaths;
  int x = link / 4 / kPaths % side;
  int y = link / 4 / kPaths / side;
  for (int tile = 0; tile < kLength; ++tile, steps /= 2) {
    std::pair turned{x, y};
    for (int turn = 0; turn < turns; ++turn) turned = {side - 1 - turned.second, turned.first};
    builder.put(turned.first, turned.second);
    ++(steps % 2 == 0 ? x : y);
  }
  builder.shape.link = link - turns + ((turns + 1) % 4);
}

HideMethod methods::worm() {
  return {.name = "worm",
          .summary = "A path of six tiles, turned a quarter turn clockwise in each layer",
          .hide = [](HideKit& kit, const Params&) { hide_in_shape(kit, shapes::worm, 0); }};
}

}  // namespace gridbox::dig
