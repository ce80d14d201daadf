#pragma once

// The samples for Classic's two income charts. Each function records that the income was constant
// from tick `from` to tick `to`. Samples are stored with the oldest first.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "graph/world/struct_kinds.hpp"

namespace gridbox::graph {

inline constexpr std::int64_t kMaxRecentSamples = 60;
inline constexpr std::int64_t kMaxLifetimeSamples = 64;

/// Updates the chart of the last two minutes, which has a sample for every second tick.
inline void record_recent_income(std::vector<Currency>& samples, std::int64_t from, std::int64_t to,
                                 Currency income) {
  samples.insert(samples.end(), std::min((to / 2) - (from / 2), kMaxRecentSamples), income);
  if (std::ssize(samples) > kMaxRecentSamples) {
    samples.erase(samples.begin(), samples.end() - kMaxRecentSamples);
  }
}

/// Updates the chart of the world's whole life. Whenever that chart is full, the interval between
/// its samples doubles.
inline void record_lifetime_income(std::vector<Currency>& samples, std::int64_t from,
                                   std::int64_t to, Currency income) {
  const auto interval_at = [](std::int64_t tick) {
    return static_cast<std::int64_t>(
        std::bit_ceil<std::uint64_t>((tick / kMaxLifetimeSamples) + 1));
  };
  const std::int64_t interval = interval_at(to);
  const std::int64_t stride = interval / interval_at(from);
  std::size_t kept = 0;
  for (std::int64_t i = 0; i < std::ssize(samples); i += stride) samples[kept++] = samples[i];
  samples.resize(kept);
  samples.resize((to + interval - 1) / interval, income);
}

}  // namespace gridbox::graph
