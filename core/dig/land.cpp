#include "dig/land.hpp"

#include <algorithm>

namespace gridbox::dig {

Hoard hoard_of(std::span<const Pebble> tiles) {
  Hoard hoard;
  for (const Pebble amount : tiles) {
    hoard.pebble += amount;
    hoard.loot_tiles += amount > 0 ? 1 : 0;
    hoard.largest = std::max(hoard.largest, amount);
  }
  return hoard;
}

}  // namespace gridbox::dig
