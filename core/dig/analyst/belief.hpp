#pragma once

#include <array>
#include <vector>

#include "dig/tiles.hpp"

namespace gridbox::dig {

/// One way in which a layer may have been dealt.
struct Layout {
  Tiles pebble;
  Tiles boulder;
  double chance = 0;
};

/// What a layer may hold, given everything that is known of the whole stack.
struct LayerBelief {
  std::vector<Layout> layouts = {};  ///< No two are alike, and their chances add up to 1.
  std::array<double, Tiles::kCapacity> chances = {};  ///< That each tile was dealt pebble.
  Tiles sure = {};                                    ///< Those that every layout has.
  double bits = 0;                                    ///< The entropy of the layouts.
  double bits_above = 0;  ///< The part of that which clearing the layer above would settle.

  /// Drops the layouts of no weight, scales the others' to chances, and sums them up. It is false
  /// if none is left.
  [[nodiscard]] bool settle();
};

/// A belief for each layer, the surface first. Layers that cannot matter may be left blank.
struct Belief {
  std::vector<LayerBelief> layers = {};
  bool is_exact = true;  ///< Otherwise the layouts are a sample, and `sure` is only likely.
};

}  // namespace gridbox::dig
