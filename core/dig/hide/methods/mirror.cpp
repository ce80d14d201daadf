#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

/// Selection sampling (Knuth, algorithm S), which reaches each set of tiles in one way only.
void figures::mirror(Pen& pen, int pairs) {
  const Size size = pen.size();
  int places = size.width / 2 * size.height;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width / 2; ++x) {
      if (!pen.takes(pairs, places--)) continue;
      --pairs;
      pen.put(x, y);
      pen.put(size.width - 1 - x, y);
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
            hide_figure(kit, figures::mirror, params[kPairs]);
          }};
}

}  // namespace gridbox::dig
