#include <algorithm>
#include <vector>

#include "dig/hide/registry.hpp"
#include "dig/hide/shapes.hpp"

namespace gridbox::dig {

void shapes::rooks(ShapeBuilder& builder, int /*unused*/) {
  const StackSize size = builder.size();
  const bool is_tall = size.height > size.width;
  std::vector<int> free(std::max(size.width, size.height));
  for (int next = 0; int& place : free) place = next++;
  for (int line = 0; line < std::min(size.width, size.height); ++line) {
    const auto place = free.begin() + builder.below(static_cast<int>(free.size()));
    builder.put(is_tall ? line : *place, is_tall ? *place : line);
    free.erase(place);
  }
}

HideMethod methods::rooks() {
  return {.name = "rooks",
          .summary = "One tile in each row and each column",
          .hide = [](HideKit& kit, const Params&) { hide_in_shape(kit, shapes::rooks, 0); }};
}

}  // namespace gridbox::dig
