#pragma once

#include <span>
#include <vector>

#include "spill/rules/board.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// The colours that were found in a grid, and which of them each cell has.
struct ClusteredColors {
  std::vector<Rgb> palette;   ///< In the order in which the colours first appear.
  std::vector<Color> cells;   ///< For each cell, its index in the palette.
  std::vector<int> doubtful;  ///< The cells that the user should check.
};

/// Clusters the sampled cells into at most `kMaxColors` colours.
[[nodiscard]] ClusteredColors cluster_colors(std::span<const CellSample> squares);

}  // namespace gridbox::spill::screenshot
