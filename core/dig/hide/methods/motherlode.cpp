#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {

HideMethod motherlode() {
  return {.name = "motherlode",
          .summary = "Everything in one tile, anywhere",
          .hide = [](HideKit& kit, const Params&) { kit.scatter(kit.options(), kit.total(), 1); }};
}

}  // namespace gridbox::dig::methods
