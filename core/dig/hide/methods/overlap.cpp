#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::overlap(ShapeBuilder& builder, int /*unused*/) {
  constexpr int kStraight = 5;
  constexpr int kDiagonal = 4;
  const StackSize size = builder.size();
  const int dx = builder.below(2);
  const int dy = 1 - dx;
  const int left = builder.below(size.width - (dx * (kStraight - 1)));
  const int top = builder.below(size.height - (dy * (kStraight - 1)));
  for (int step = 0; step < kStraight; ++step) builder.put(left + (dx * step), top + (dy * step));

  const int crossing = builder.below(kStraight);
  const int slope = builder.takes(1, 2) ? 1 : -1;
  const int first = -builder.below(kDiagonal);
  for (int step = first; step < first + kDiagonal; ++step) {
    if (step != 0) {
      builder.put(left + (dx * crossing) + step, top + (dy * crossing) + (slope * step));
    }
  }
}

HideMethod methods::overlap() {
  return {.name = "overlap",
          .summary = "A straight line of five tiles and a diagonal of four, which share a tile",
          .hide = [](HideKit& kit, const Params&) { hide_in_shape(kit, shapes::overlap, 0); }};
}

}  // namespace gridbox::dig
