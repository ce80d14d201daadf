#include <algorithm>
#include <array>
#include <utility>

#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

/// It never runs beside itself, so that a player can follow it.
void figures::seam(Pen& pen, int length) {
  using Place = std::pair<int, int>;
  static constexpr std::array<Place, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Size size = pen.size();
  const auto is_open = [&](int x, int y) {
    const auto is_seam = [&](Place side) { return pen.has(x + side.first, y + side.second); };
    return size.has(x, y) && !pen.has(x, y) && std::ranges::count_if(kSides, is_seam) == 1;
  };

  int tile = pen.link_or_any(size.area());
  pen.put(size.x_of(tile), size.y_of(tile));
  while (std::ssize(pen.sketch.pebble) < length) {
    std::array<int, kSides.size()> ways{};
    int count = 0;
    for (const auto& [dx, dy] : kSides) {
      const int x = size.x_of(tile) + dx;
      const int y = size.y_of(tile) + dy;
      if (is_open(x, y)) ways[count++] = size.tile_at(x, y);
    }
    const int way = pen.below(count);
    if (count == 0) break;
    tile = ways[way];
    pen.put(size.x_of(tile), size.y_of(tile));
  }
  pen.sketch.link = tile;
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
            hide_figure(kit, figures::seam, params[kLength]);
          }};
}

}  // namespace gridbox::dig
