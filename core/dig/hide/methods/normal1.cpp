// This is the original game's hide method. Its script computes in doubles, and exact fractions
// would give another result for about one stack in a hundred. So the two formulas here keep its
// order of operations.

#include <algorithm>

#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {
namespace {

/// Returns how many of a layer's tiles hold pebble. The count falls linearly with depth, to one at
/// the bottom.
Pebble loot_tiles_in(int layer, StackSize size, double top_share) {
  const double top = size.area() * top_share;
  const double way_down = layer == 0 ? 0 : static_cast<double>(layer) / size.bottom();
  return std::max<Pebble>(1, static_cast<Pebble>(top - ((top - 1) * way_down)));
}

/// Returns the pebble in a layer other than the bottom one. It rises linearly with depth, towards
/// an even share.
Pebble pebble_above_bottom(int layer, StackSize size, Pebble total) {
  const double even_share = static_cast<double>(total) / size.depth;
  const double way_up = static_cast<double>(size.bottom() - layer) / size.depth;
  return static_cast<Pebble>(even_share * (1 - way_up));
}

void hide_many_to_few(HideKit& kit, const Params& params) {
  const StackSize size = kit.size();
  Pebble left = kit.total();
  for (int layer = 0; layer < size.depth; ++layer) {
    const Pebble amount =
        layer < size.bottom() ? pebble_above_bottom(layer, size, kit.total()) : left;
    left -= amount;

    const Pebble piles = std::min(amount, loot_tiles_in(layer, size, params[kTopLootShare]));
    HideKit::Options options = kit.options(layer);
    for (Pebble pile = 1; pile <= piles; ++pile) {
      kit.add(kit.splice(options), (amount / piles) + (pile == piles ? amount % piles : 0));
    }
  }
}

}  // namespace

HideMethod normal1() {
  return {.name = kDefaultMethod,
          .summary = "Many small piles near the surface, down to one large pile at the bottom",
          .parameters = {kTopLootShare},
          .hide = hide_many_to_few};
}

}  // namespace gridbox::dig::methods
