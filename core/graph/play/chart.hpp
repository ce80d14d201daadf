#pragma once

#include <algorithm>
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

}  // namespace gridbox::graph
