#include "dig/hide/kit.hpp"

#include <algorithm>
#include <numeric>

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

TileAddress HideKit::splice(Options& options) {
  const auto picked = options.begin() + below(static_cast<int>(options.size()));
  const TileAddress address = *picked;
  options.erase(picked);
  return address;
}

void HideKit::scatter(Options options, Pebble amount, int piles) {
  piles = std::clamp(piles, 1, static_cast<int>(options.size()));
  for (int pile = 0; pile < piles; ++pile) add(splice(options), part_of(amount, pile, piles));
}

void HideKit::share_out(std::vector<TileAddress> tiles, Pebble amount,
                        const std::function<int(TileAddress)>& weight_of) {
  if (amount < std::ssize(tiles)) tiles.resize(amount);
  amount -= std::ssize(tiles);
  std::vector<int> weights;
  weights.reserve(tiles.size());
  for (const TileAddress tile : tiles) weights.push_back(weight_of(tile));
  Pebble weight_left = std::reduce(weights.begin(), weights.end());
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const Pebble share = share_of(amount, weights[i], weight_left);
    add(tiles[i], 1 + share);
    amount -= share;
    weight_left -= weights[i];
  }
}

}  // namespace gridbox::dig
