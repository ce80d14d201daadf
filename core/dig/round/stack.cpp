#include "dig/round/stack.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gridbox::dig {

Land hide(const Recipe& recipe, Size size, Pebble total, std::uint64_t seed) {
  int weight_left = 0;
  for (const Share& share : recipe) weight_left += share.weight;

  Land land(size);
  Random seeds(seed);
  for (const Share& share : recipe) {
    const Pebble amount = share_of(total, share.weight, weight_left);
    total -= amount;
    weight_left -= share.weight;
    const HideMethod& method = *find_method(share.method).value();
    const Land part = method(size, amount, seeds.next(), share.params);
    std::ranges::transform(land.all(), part.all(), land.all().begin(), std::plus{});
  }
  return land;
}

Stack harden(Land land, Hardness hardness, std::uint64_t seed) {
  Random random(~seed);  // Not the sequence that hid the pebble.
  Layers<int> hit_points(land.size());
  for (int& points : hit_points.all()) points = hardness.roll(random);
  return {.pebble = std::move(land), .hit_points = std::move(hit_points)};
}

}  // namespace gridbox::dig
