#pragma once

#include <array>
#include <utility>
#include <vector>

#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// The colour that was measured in one cell of a grid.
struct CellSample {
  Rgb color;
  double purity = 0;  ///< The fraction of the sample points that are close to that colour.
};

inline constexpr int kSamplesPerCell = 24;

/// Returns the pixels at which a cell is sampled. They lie on a ring that avoids any number in the
/// middle and stays inside a round tile. All of them are inside the image.
[[nodiscard]] std::array<std::pair<int, int>, kSamplesPerCell> sample_points(const Image& picture,
                                                                             const PixelGrid& grid,
                                                                             int cell);

[[nodiscard]] CellSample sample_cell(const Image& picture, const PixelGrid& grid, int cell);

/// Samples every cell of a grid, in row-major order.
[[nodiscard]] std::vector<CellSample> sample_cells(const Image& picture, const PixelGrid& grid);

}  // namespace gridbox::spill::screenshot
