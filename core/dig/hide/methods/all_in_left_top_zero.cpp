#include "dig/hide/registry.hpp"

namespace gridbox::dig::methods {

HideMethod all_in_left_top_zero() {
  return {.name = "all-in-left-top-zero",
          .summary = "Everything in the top left tile of the surface",
          .hide = [](HideKit& kit, const Params&) { kit.add({}, kit.total()); }};
}

}  // namespace gridbox::dig::methods
