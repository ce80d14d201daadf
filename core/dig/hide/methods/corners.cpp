#include <algorithm>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::corners(ShapeBuilder& builder, int least_side) {
  const StackSize size = builder.size();
  // Picks a coordinate from 0 to `length` - 1 that is far enough from `from` to make a side.
  const auto opposite = [&](int from, int length) {
    const int before = std::max(0, from - least_side + 2);
    const int after = std::max(0, length - from - least_side + 1);
    const int place = builder.below(before + after);
    return place < before ? place : length - 1 - (place - before);
  };

  const int first = builder.link_or_any(size.area());
  const int other_x = opposite(size.x_of(first), size.width);
  const int other_y = opposite(size.y_of(first), size.height);
  for (const int y : {size.y_of(first), other_y}) {
    for (const int x : {size.x_of(first), other_x}) builder.put(x, y);
  }
  builder.shape.link = builder.shape.pebble[builder.below(4)];
}

HideMethod methods::corners() {
  static constexpr Parameter kSide{.name = "side",
                                   .about = "the fewest tiles along a side of the rectangle",
                                   .least = 2,
                                   .most = 20,
                                   .usual = 3};
  return {.name = "corners",
          .summary = "The four corners of a rectangle, one of which goes on down",
          .parameters = {kSide},
          .hide = [](HideKit& kit, const Params& params) {
            hide_in_shape(kit, shapes::corners, params[kSide]);
          }};
}

}  // namespace gridbox::dig
