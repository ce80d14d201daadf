#pragma once

#include <cstdint>
#include <vector>

#include "spill/flood.hpp"

namespace gridbox::spill {

/// What there is to draw of one cell. The page reads these in place, as pairs of 16-bit numbers.
struct Tile {
  static constexpr std::int16_t kBorder = -1;  ///< Playing its colour would take it.
  static constexpr std::int16_t kBeyond = -2;

  std::int16_t color = 0;

  /// In the flood, the steps from the start without leaving it: the path of a ripple.
  std::int16_t depth = kBeyond;
};

[[nodiscard]] std::vector<Tile> tiles_of(const Flood& flood);

}  // namespace gridbox::spill
