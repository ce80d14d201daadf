#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "spill/picture/picture.hpp"

namespace gridbox::spill::picture {

/// What one square of a grid looks like.
struct Square {
  Rgb color;
  double purity = 0;  ///< The share of its points that have about that colour.
};

inline constexpr int kPointsPerSquare = 24;

/// Where a square is looked at: on a ring that clears a number in its middle, and keeps within a
/// round tile. All the points are in the picture.
[[nodiscard]] std::array<std::pair<int, int>, kPointsPerSquare> points_of(const Picture& picture,
                                                                          const Grid& grid,
                                                                          int cell);

[[nodiscard]] Square look_at(const Picture& picture, const Grid& grid, int cell);

/// Row by row.
[[nodiscard]] std::vector<Square> look_at_all(const Picture& picture, const Grid& grid);

}  // namespace gridbox::spill::picture
