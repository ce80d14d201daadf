#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::pockets(ShapeBuilder& builder, int count) {
  for (int pocket = 0; pocket < count; ++pocket) {
    const int left = builder.below(builder.size().width - 1);
    const int top = builder.below(builder.size().height - 1);
    for (int y = top - 1; y <= top + 2; ++y) {
      for (int x = left - 1; x <= left + 2; ++x) builder.shape.is_invalid |= builder.has(x, y);
    }
    if (builder.shape.is_invalid) return;
    for (const int y : {top, top + 1}) {
      for (const int x : {left, left + 1}) builder.put(x, y);
    }
  }
}

HideMethod methods::pockets() {
  static constexpr Parameter kCount{
      .name = "pockets", .about = "the pockets in each layer", .least = 1, .most = 20, .usual = 2};
  return {.name = "pockets",
          .summary = "Squares of four tiles, which never touch",
          .parameters = {kCount},
          .hide = [](HideKit& kit, const Params& params) {
            hide_in_shape(kit, shapes::pockets, params[kCount]);
          }};
}

}  // namespace gridbox::dig
