#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

/// This uses selection sampling (Knuth's algorithm S), so only one sequence of choices gives each
/// set of tiles.
void shapes::mirror(ShapeBuilder& builder, int pairs) {
  const StackSize size = builder.size();
  int places = size.width / 2 * size.height;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width / 2; ++x) {
      if (!builder.takes(pairs, places--)) continue;
      --pairs;
      builder.put(x, y);
      builder.put(size.width - 1 - x, y);
    }
  }
}

HideMethod methods::mirror() {
  static constexpr Parameter kPairs{.name = "pairs",
                                    .about = "the mirrored pairs in each layer",
                                    .least = 1,
                                    .most = 100,
                                    .usual = 4};
  return {.name = "mirror",
          .summary = "Scattered tiles, with the left half a mirror of the right",
          .parameters = {kPairs},
          .hide = [](HideKit& kit, const Params& params) {
            hide_in_shape(kit, shapes::mirror, params[kPairs]);
          }};
}

}  // namespace gridbox::dig
