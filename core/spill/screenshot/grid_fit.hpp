#pragma once

#include <span>

#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

/// An observation that a pixel has a certain column or row coordinate in a grid.
struct GridConstraint {
  Point pixel;
  double Point::* axis = &Point::x;
  double coordinate = 0;

  /// Returns how far a grid misses the observation, in cells.
  [[nodiscard]] double error(const Homography& to_cells) const {
    return std::abs(to_cells(pixel).*axis - coordinate);
  }
};

/// Returns the map from cells to pixels that fits the observations best. Whatever they leave open
/// stays as in `guess`. If an upright grid fits about as well as one in perspective, the result is
/// upright, which keeps it exact far from the observations.
[[nodiscard]] Homography fit_grid(std::span<const GridConstraint> constraints,
                                  const Homography& guess);

}  // namespace gridbox::spill::screenshot
