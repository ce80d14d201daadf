#include <array>
#include <utility>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::ring(ShapeBuilder& builder, int length) {
  static constexpr std::array<std::pair<int, int>, 8> kRound{
      {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
  const int x = 1 + builder.below(builder.size().width - 2);
  const int y = 1 + builder.below(builder.size().height - 2);
  const int start = builder.below(kRound.size());
  for (int step = 0; step < length; ++step) {
    const auto [dx, dy] = kRound[(start + step) % kRound.size()];
    builder.put(x + dx, y + dy);
  }
  builder.shape.boulder = builder.size().tile_at(x, y);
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
            hide_in_shape(kit, shapes::ring, params[kArc]);
          }};
}

}  // namespace gridbox::dig
