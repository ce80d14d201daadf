#pragma once

#include "spill/screenshot/palette.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// What is left unexplained when a board is drawn back over its picture.
struct SquareCheck {
  std::vector<Doubt> doubts;
  double explained = 0;  ///< The share of the cells that are in no doubt.
  int changes = 0;       ///< The pairs of adjacent cells in no doubt that differ in colour.
};

/// Compares each cell with the usual look of the colour that it was given.
[[nodiscard]] SquareCheck check_squares(const CellSampler& sampler, const CellRectangle& cells,
                                        const Classification& found);

}  // namespace gridbox::spill::screenshot
