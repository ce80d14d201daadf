#include <array>
#include <string_view>
#include <utility>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

/// The shapes are the pentominoes that span three rows and three columns: F, T, V, W, X and Z. The
/// link holds the pentomino and its orientation, so that every layer has the same one.
void shapes::fossil(ShapeBuilder& builder, int /*unused*/) {
  static constexpr std::array<std::string_view, 6> kShapes{".####..#.", "###.#..#.", "#..#..###",
                                                           "#..##..##", ".#.###.#.", "##..#..##"};
  constexpr int kTurns = 8;
  const int link = builder.link_or_any(kShapes.size() * kTurns);
  const int left = builder.below(builder.size().width - 2);
  const int top = builder.below(builder.size().height - 2);
  for (int cell = 0; cell < 9; ++cell) {
    if (kShapes[link / kTurns][cell] != '#') continue;
    int x = link % 2 == 0 ? cell % 3 : 2 - (cell % 3);
    int y = link / 2 % 2 == 0 ? cell / 3 : 2 - (cell / 3);
    if (link / 4 % 2 == 1) std::swap(x, y);
    builder.put(left + x, top + y);
  }
  builder.shape.link = link;
}

HideMethod methods::fossil() {
  return {.name = "fossil",
          .summary = "A shape of five tiles, the same in each layer but in another place",
          .hide = [](HideKit& kit, const Params&) { hide_in_shape(kit, shapes::fossil, 0); }};
}

}  // namespace gridbox::dig
