#pragma once

#include "spill/screenshot/palette.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// How well a grid of colours explains its part of a picture.
struct GridFit {
  double explained = 0;  ///< The share of the cells that are in no doubt.
  /// Of the pairs of those cells that are adjacent and were given different colours, the number
  /// with a sharp edge between them in the picture, and the number without.
  int sharp_edges = 0;
  int vague_edges = 0;

  [[nodiscard]] double sharp_share() const {
    return sharp_edges / std::max(1.0, 1.0 * (sharp_edges + vague_edges));
  }
};

/// What is left unexplained when a board is drawn back over its picture.
struct SquareCheck {
  std::vector<Doubt> doubts;
  GridFit fit;
};

/// Compares each cell with the usual look of the colour that it was given. The `marked` cells were
/// read from what shows beside a mark.
[[nodiscard]] SquareCheck check_squares(const CellSampler& sampler, const CellRectangle& cells,
                                        const Classification& found, std::span<const int> marked);

}  // namespace gridbox::spill::screenshot
