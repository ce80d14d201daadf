#include "dig/analyst/belief.hpp"

#include "dig/analyst/bits.hpp"

namespace gridbox::dig {

bool LayerBelief::settle() {
  std::erase_if(layouts, [](const Layout& layout) { return layout.chance <= 0; });
  double total = 0;
  for (const Layout& layout : layouts) total += layout.chance;
  sure = Tiles::first(Tiles::kCapacity);
  for (Layout& layout : layouts) {
    layout.chance /= total;
    bits += bits_of(layout.chance);
    sure = sure & layout.pebble;
    for (const int tile : layout.pebble) chances[tile] += layout.chance;
  }
  for (const int tile : sure) chances[tile] = 1;
  return !layouts.empty();
}

}  // namespace gridbox::dig
