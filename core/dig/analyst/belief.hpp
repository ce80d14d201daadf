#pragma once

#include <array>
#include <vector>

#include "dig/grid/tile_set.hpp"

namespace gridbox::dig {

/// One possible placement of a layer's pebble, with its probability.
struct LayerLayout {
  TileSet pebble;
  TileSet boulder;
  double chance = 0;
};

/// The probability distribution of a layer's pebble, given all that is known about the stack.
struct LayerBelief {
  /// The layouts are all different, and their chances add up to 1.
  std::vector<LayerLayout> layouts = {};
  /// The probability that each tile was dealt pebble.
  std::array<double, TileSet::kCapacity> chances = {};
  TileSet sure = {};  ///< The tiles that hold pebble in every layout.
  double bits = 0;    ///< The entropy of the layouts, in bits.
  /// How many of those bits the player would learn by clearing the layer above.
  double bits_above = 0;

  /// Drops the impossible layouts, scales the other chances to add up to 1, and computes the fields
  /// above. Returns false if no layout is left.
  [[nodiscard]] bool normalize();
};

/// The probability distribution of each layer's pebble, from the surface down. Layers that cannot
/// affect the next move may be left empty.
struct PebbleBelief {
  std::vector<LayerBelief> layers = {};
  /// If this is false, the layouts are only a sample, and `sure` may be wrong.
  bool is_exact = true;
};

}  // namespace gridbox::dig
