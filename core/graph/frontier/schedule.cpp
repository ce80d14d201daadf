#include "graph/frontier/schedule.hpp"

#include <algorithm>
#include <array>

namespace gridbox::graph::schedule {
namespace {

constexpr std::array kFirstArrivals{0, 10, 25, 45};
constexpr int kSecondsPerBeacon = 40;

constexpr int kFirstAnnouncement = 150;
constexpr int kSecondsBetweenEvents = 100;

/// What a beacon burns at each size. Each is a rate that splitting connections can produce.
constexpr std::array<TenthsPerSecond, 6> kBurnBySize{5, 10, 15, 20, 30, 40};

constexpr TenthsPerSecond kBurnOfOneLine = 10;

/// From the time `from` on, a beacon grows once in every `interval` seconds.
struct GrowthPhase {
  int from;
  int interval;
};
constexpr std::array<GrowthPhase, 4> kGrowthPhases{{{.from = 105, .interval = 40},
                                                    {.from = 465, .interval = 20},
                                                    {.from = 625, .interval = 10},
                                                    {.from = 725, .interval = 5}}};

bool is_growth_due(std::int64_t time) {
  bool is_due = false;
  for (const auto [from, interval] : kGrowthPhases) {
    if (time >= from) is_due = (time - from) % interval == 0;
  }
  return is_due;
}

}  // namespace

std::int64_t arrival_of(int beacon) {
  const int early = std::min<int>(beacon, kFirstArrivals.size() - 1);
  return kFirstArrivals[early] + (std::int64_t{beacon - early} * kSecondsPerBeacon);
}

TenthsPerSecond first_burn(std::uint32_t seed, int beacon) {
  const bool is_large = beacon > 1 && random_for(seed, Draw::NewBeacon, beacon).below(3) == 0;
  return kBurnBySize[is_large ? 1 : 0];
}

std::optional<int> grow_beacon(std::uint32_t seed, std::int64_t time,
                               std::span<TenthsPerSecond> burns) {
  if (!is_growth_due(time)) return std::nullopt;
  // A random beacon grows. One that already needs two lines gives way to a smaller second choice,
  // so that no beacon gets far ahead of the others.
  Random random = random_for(seed, Draw::Growth, time);
  const int one = random.below(static_cast<int>(burns.size()));
  const int other = random.below(static_cast<int>(burns.size()));
  const int chosen = burns[one] <= std::max(kBurnOfOneLine, burns[other]) ? one : other;
  if (burns[chosen] >= kBurnBySize.back()) return std::nullopt;
  burns[chosen] = *std::ranges::upper_bound(kBurnBySize, burns[chosen]);
  return chosen;
}

std::optional<int> event_announced_at(std::int64_t time) {
  const std::int64_t since_first = time - kFirstAnnouncement;
  if (since_first < 0 || since_first % kSecondsBetweenEvents != 0) return std::nullopt;
  return static_cast<int>(since_first / kSecondsBetweenEvents);
}

}  // namespace gridbox::graph::schedule
