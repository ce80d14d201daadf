#pragma once

#include <map>

#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Finds the cells that have a mark of their own, such as a star on the start or a mouse pointer,
/// and beside it only one of the board's colours. Returns that colour for each such cell's index.
[[nodiscard]] std::map<int, ColorVector> read_marked_cells(const CellSampler& sampler,
                                                           const CellRectangle& cells);

}  // namespace gridbox::spill::screenshot
