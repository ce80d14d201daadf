#pragma once

#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Returns the sampler's grid, moved so that its lines lie where the colour changes from one of
/// the board's cells to the next. It can correct an error of about a third of a cell.
[[nodiscard]] Homography align_with_edges(const CellSampler& sampler, const CellRectangle& board);

/// Whether the colour changes sharply from a cell to its neighbour, on the line between them.
[[nodiscard]] bool has_sharp_edge(const CellSampler& sampler, CellPosition cell, Side side);

/// Guesses how many columns and rows lie between four corners, from where the colours change.
[[nodiscard]] BoardSize guess_size(const ImagePyramid& picture, const Corners& corners);

}  // namespace gridbox::spill::screenshot
