#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {
namespace {

constexpr int kFewestPiles = 5;
constexpr int kMostPiles = 10;

/// Each pile must hold 10% to 20% of the total. With exactly 5 or 10 piles, rounding would break
/// that limit unless the total divides evenly.
void hide_equal_piles(HideKit& kit, const Params& /*params*/) {
  const int fewest = kFewestPiles + (kit.total() % kFewestPiles == 0 ? 0 : 1);
  const int most = kMostPiles - (kit.total() % kMostPiles == 0 ? 0 : 1);
  kit.scatter(kit.options(), kit.total(), fewest + kit.below(most - fewest + 1));
}

}  // namespace

HideMethod random_amount() {
  return {.name = "random-amount",
          .summary = "Equal piles of 10 to 20% of the total, anywhere",
          .hide = hide_equal_piles};
}

}  // namespace gridbox::dig::methods
