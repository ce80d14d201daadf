#include "dig/rules/stack.hpp"

#include <utility>

namespace gridbox::dig {

Stack add_hit_points(PebbleMap pebble, HitPointRange hardness, std::uint64_t seed) {
  // The seed is inverted so as not to repeat the numbers that hid the pebble.
  Random random(~seed);
  Stack stack{.pebble = std::move(pebble)};
  for (int& points : stack.hit_points.all()) points = hardness.roll(random);
  return stack;
}

}  // namespace gridbox::dig
