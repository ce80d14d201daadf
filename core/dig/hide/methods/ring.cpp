#include <array>
#include <utility>

#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

void figures::ring(Pen& pen, int length) {
  static constexpr std::array<std::pair<int, int>, 8> kRound{
      {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
  const int x = 1 + pen.below(pen.size().width - 2);
  const int y = 1 + pen.below(pen.size().height - 2);
  const int start = pen.below(kRound.size());
  for (int step = 0; step < length; ++step) {
    const auto [dx, dy] = kRound[(start + step) % kRound.size()];
    pen.put(x + dx, y + dy);
  }
  pen.sketch.boulder = pen.size().tile_at(x, y);
}

HideMethod methods::ring() {
  static constexpr Parameter kArc{
      .name = "arc",
      .about = "how many of the eight tiles round the boulder hold pebble",
      .least = 1,
      .most = 8,
      .usual = 6};
  return {.name = "ring",
          .summary = "An unbroken arc round a boulder",
          .parameters = {kArc},
          .hide = [](HideKit& kit, const Params& params) {
            hide_figure(kit, figures::ring, params[kArc]);
          }};
}

}  // namespace gridbox::dig
