#include "dig/analyst/belief.hpp"

#include "dig/analyst/entropy.hpp"

namespace gridbox::dig {

bool LayerBelief::normalize() {
  std::erase_if(layouts, [](const LayerLayout& layout) { return layout.chance <= 0; });
  double total = 0;
  for (const LayerLayout& layout : layouts) total += layout.chance;
  sure = TileSet::first(TileSet::kCapacity);
  for (LayerLayout& layout : layouts) {
    layout.chance /= total;
    bits += entropy_term(layout.chance);
    sure = sure & layout.pebble;
    for (const int tile : layout.pebble) chances[tile] += layout.chance;
  }
  for (const int tile : sure) chances[tile] = 1;
  return !layouts.empty();
}

}  // namespace gridbox::dig
