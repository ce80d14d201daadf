#include "dig/hide/kit.hpp"

#include <algorithm>

namespace gridbox::dig {

HideKit::Options HideKit::options_in(int first_layer, int end_layer) const {
  Options options(static_cast<std::size_t>(size().area()) * (end_layer - first_layer));
  auto next = options.begin();
  for (int x = 0; x < size().width; ++x) {
    for (int y = 0; y < size().height; ++y) {
      for (int layer = first_layer; layer < end_layer; ++layer) {
        *next++ = {.layer = layer, .tile = size().tile_at(x, y)};
      }
    }
  }
  return options;
}

Spot HideKit::splice(Options& options) {
  const auto picked = options.begin() + below(static_cast<int>(options.size()));
  const Spot spot = *picked;
  options.erase(picked);
  return spot;
}

void HideKit::scatter(Options options, Pebble amount, int piles) {
  piles = std::clamp(piles, 1, static_cast<int>(options.size()));
  for (int pile = 0; pile < piles; ++pile) add(splice(options), part_of(amount, pile, piles));
}

}  // namespace gridbox::dig
