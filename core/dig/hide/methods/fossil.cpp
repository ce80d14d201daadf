#include <array>
#include <string_view>
#include <utility>

#include "dig/hide/figures.hpp"
#include "dig/hide/registry.hpp"

namespace gridbox::dig {

/// The shapes are the pentominoes that span three rows and three columns: F, T, V, W, X and Z. The
/// link is the shape, and the way that it is turned.
void figures::fossil(Pen& pen, int /*unused*/) {
  static constexpr std::array<std::string_view, 6> kShapes{".####..#.", "###.#..#.", "#..#..###",
                                                           "#..##..##", ".#.###.#.", "##..#..##"};
  constexpr int kTurns = 8;
  const int link = pen.link_or_any(kShapes.size() * kTurns);
  const int left = pen.below(pen.size().width - 2);
  const int top = pen.below(pen.size().height - 2);
  for (int cell = 0; cell < 9; ++cell) {
    if (kShapes[link / kTurns][cell] != '#') continue;
    int x = link % 2 == 0 ? cell % 3 : 2 - (cell % 3);
    int y = link / 2 % 2 == 0 ? cell / 3 : 2 - (cell / 3);
    if (link / 4 % 2 == 1) std::swap(x, y);
    pen.put(left + x, top + y);
  }
  pen.sketch.link = link;
}

HideMethod methods::fossil() {
  return {.name = "fossil",
          .summary = "A shape of five tiles, the same in each layer but in another place",
          .hide = [](HideKit& kit, const Params&) { hide_figure(kit, figures::fossil, 0); }};
}

}  // namespace gridbox::dig
