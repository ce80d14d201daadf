#pragma once

#include <cstdint>
#include <vector>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

/// The data for drawing one cell. The page reads an array of these as pairs of 16-bit integers.
struct CellDisplay {
  /// The `depth` of a cell that the next move could absorb.
  static constexpr std::int16_t kBorder = -1;
  static constexpr std::int16_t kBeyond = -2;

  std::int16_t color = 0;

  /// For a flooded cell, its distance from the start through flooded cells. The ripple animation
  /// uses it.
  std::int16_t depth = kBeyond;
};

[[nodiscard]] std::vector<CellDisplay> tiles_of(const Flood& flood);

}  // namespace gridbox::spill
