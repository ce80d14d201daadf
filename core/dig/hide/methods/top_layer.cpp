#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {
namespace {

void hide_on_top(HideKit& kit, const Params& params) {
  const auto piles = static_cast<int>(kit.size().area() * params[kTopLootShare]);
  kit.scatter(kit.options(0), kit.total(), piles);
}

}  // namespace

HideMethod top_layer() {
  return {.name = "top-layer",
          .summary = "Equal piles on the surface, and nothing below",
          .parameters = {kTopLootShare},
          .hide = hide_on_top};
}

}  // namespace gridbox::dig::methods
