#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {
namespace {

void hide_one_per_layer(HideKit& kit, const Params& /*params*/) {
  const int depth = kit.size().depth;
  for (int layer = 0; layer < depth; ++layer) {
    kit.scatter(kit.options(layer), part_of(kit.total(), layer, depth), 1);
  }
}

}  // namespace

HideMethod one_per_layer() {
  return {.name = "one-per-layer",
          .summary = "An equal pile in each layer",
          .hide = hide_one_per_layer};
}

}  // namespace gridbox::dig::methods
