#include <algorithm>
#include <array>
#include <utility>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

/// The seam never touches itself, so that a player can tell which way it goes.
void shapes::seam(ShapeBuilder& builder, int length) {
  using Place = std::pair<int, int>;
  static constexpr std::array<Place, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const StackSize size = builder.size();
  const auto is_open = [&](int x, int y) {
    const auto is_seam = [&](Place side) { return builder.has(x + side.first, y + side.second); };
    return size.has(x, y) && !builder.has(x, y) && std::ranges::count_if(kSides, is_seam) == 1;
  };

  int tile = builder.link_or_any(size.area());
  builder.put(size.x_of(tile), size.y_of(tile));
  while (std::ssize(builder.shape.pebble) < length) {
    std::array<int, kSides.size()> ways{};
    int count = 0;
    for (const auto& [dx, dy] : kSides) {
      const int x = size.x_of(tile) + dx;
      const int y = size.y_of(tile) + dy;
      if (is_open(x, y)) ways[count++] = size.tile_at(x, y);
    }
    const int way = builder.below(count);
    if (count == 0) break;
    tile = ways[way];
    builder.put(size.x_of(tile), size.y_of(tile));
  }
  builder.shape.link = tile;
}

HideMethod methods::seam() {
  static constexpr Parameter kLength{.name = "length",
                                     .about = "the tiles of the seam in each layer",
                                     .least = 1,
                                     .most = 20,
                                     .usual = 7};
  return {.name = "seam",
          .summary = "One seam that winds through each layer, and goes down where it ends",
          .parameters = {kLength},
          .hide = [](HideKit& kit, const Params& params) {
            hide_in_shape(kit, shapes::seam, params[kLength]);
          }};
}

}  // namespace gridbox::dig
