#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <span>
#include <vector>

#include "spill/screenshot/color_vector.hpp"

namespace gridbox::spill::screenshot {

/// Returns the value that `share` of the values are below, or 0 if there are none.
[[nodiscard]] inline double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto rank = static_cast<std::size_t>(share * static_cast<double>(values.size()));
  const auto chosen = values.begin() + std::min(rank, values.size() - 1);
  std::ranges::nth_element(values, chosen);
  return *chosen;
}

/// Returns a quantile of a measure of each item.
[[nodiscard]] double quantile(const auto& items, double share, auto measure) {
  std::vector<double> values;
  values.reserve(std::ranges::size(items));
  for (const auto& item : items) values.push_back(std::invoke(measure, item));
  return quantile(std::move(values), share);
}

/// Returns the median of each channel.
[[nodiscard]] inline ColorVector median_color(std::span<const ColorVector> colors) {
  return {.red = quantile(colors, 0.5, &ColorVector::red),
          .green = quantile(colors, 0.5, &ColorVector::green),
          .blue = quantile(colors, 0.5, &ColorVector::blue)};
}

/// The mean and the spread of a group of colours.
struct ColorStatistics {
  ColorVector sum;
  double sum_of_squares = 0;
  int count = 0;

  void add(ColorVector color) {
    add({.sum = color, .sum_of_squares = dot(color, color), .count = 1});
  }

  void add(const ColorStatistics& other) {
    sum = sum + other.sum;
    sum_of_squares += other.sum_of_squares;
    count += other.count;
  }

  [[nodiscard]] ColorVector mean() const { return sum * (1.0 / std::max(count, 1)); }

  /// Returns the root mean square of the distances from the mean.
  [[nodiscard]] double spread() const {
    return std::sqrt(std::max(0.0, (sum_of_squares / std::max(count, 1)) - dot(mean(), mean())));
  }
};

}  // namespace gridbox::spill::screenshot
