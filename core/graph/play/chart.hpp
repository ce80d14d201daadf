#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "graph/world/kinds.hpp"

namespace gridbox::graph {

/// The total income over the last two minutes of the world's time.
struct IncomeChart {
  static constexpr std::size_t kSamples = 60;
  static constexpr std::int64_t kTicksPerSample = 2;

  std::vector<Currency> samples;  ///< The oldest first.

  /// Notes that the income was steady from one age of the world to another.
  void record(std::int64_t from_age, std::int64_t to_age, Currency income) {
    const std::int64_t due = (to_age / kTicksPerSample) - (from_age / kTicksPerSample);
    samples.insert(samples.end(), std::min<std::int64_t>(due, kSamples), income);
    if (samples.size() > kSamples) samples.erase(samples.begin(), samples.end() - kSamples);
  }
};

/// The total income over a world's whole life. As the world ages, the samples move further apart.
struct IncomeHistory {
  static constexpr std::int64_t kMostSamples = 64;
  /// For the time before a world was first opened by a release that keeps this.
  static constexpr Currency kUnknown = -1;

  std::vector<Currency> samples;  ///< From tick 0.

  [[nodiscard]] static std::int64_t ticks_per_sample(std::int64_t age) {
    return static_cast<std::int64_t>(
        std::bit_ceil(static_cast<std::uint64_t>(age / kMostSamples) + 1));
  }

  /// Notes that the income was steady from one age of the world to another.
  void record(std::int64_t from_age, std::int64_t to_age, Currency income) {
    const auto count_before = [](std::int64_t age, std::int64_t step) {
      return (age + step - 1) / step;
    };
    const std::int64_t old_step = ticks_per_sample(from_age);
    const std::int64_t step = ticks_per_sample(to_age);
    samples.resize(count_before(from_age, old_step), kUnknown);
    for (std::int64_t i = 0; i < count_before(from_age, step); ++i) {
      samples[i] = samples[i * (step / old_step)];
    }
    samples.resize(count_before(from_age, step));
    samples.resize(count_before(to_age, step), income);
  }
};

}  // namespace gridbox::graph
