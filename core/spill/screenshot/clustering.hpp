#pragma once

#include <span>
#include <vector>

#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {

/// Returns the index of the colour that is nearest to `color`, other than `except`.
[[nodiscard]] int nearest_color(std::span<const ColorVector> colors, ColorVector color,
                                int except = -1);

/// Groups colours, by merging the closest groups until those that remain lie well apart for the
/// noise that they show. Returns the means of at most `kMaxColors` groups.
[[nodiscard]] std::vector<ColorVector> cluster_colors(std::span<const ColorVector> colors);

/// The two halves that a group of colours falls into best.
struct ClusterSplit {
  ColorStatistics first;
  ColorStatistics second;
  /// The distance between the halves, in their standard deviations along the line between them.
  /// It is about 3 for one noisy colour.
  double separation = 0;
};

/// Splits a group of colours in two, by k-means.
[[nodiscard]] ClusterSplit split_in_two(std::span<const ColorVector> colors);

}  // namespace gridbox::spill::screenshot
