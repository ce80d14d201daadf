#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

void figures::pockets(Pen& pen, int count) {
  for (int pocket = 0; pocket < count; ++pocket) {
    const int left = pen.below(pen.size().width - 1);
    const int top = pen.below(pen.size().height - 1);
    for (int y = top - 1; y <= top + 2; ++y) {
      for (int x = left - 1; x <= left + 2; ++x) pen.sketch.is_spoiled |= pen.has(x, y);
    }
    if (pen.sketch.is_spoiled) return;
    for (const int y : {top, top + 1}) {
      for (const int x : {left, left + 1}) pen.put(x, y);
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
            hide_figure(kit, figures::pockets, params[kCount]);
          }};
}

}  // namespace gridbox::dig
