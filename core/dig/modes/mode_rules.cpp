#include "dig/modes/mode_rules.hpp"

namespace gridbox::dig {

PebbleMap hide(const HideMethodMix& recipe, StackSize size, Pebble total, std::uint64_t seed) {
  int weight_left = 0;
  for (const WeightedHideMethod& share : recipe) weight_left += share.weight;

  PebbleMap pebble(size);
  Random seeds(seed);
  for (const WeightedHideMethod& share : recipe) {
    const Pebble amount = share_of(total, share.weight, weight_left);
    total -= amount;
    weight_left -= share.weight;
    const HideMethod& method = *find_method(share.method).value();
    add_to(pebble, method(size, amount, seeds.next(), share.params));
  }
  return pebble;
}

}  // namespace gridbox::dig
