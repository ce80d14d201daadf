#pragma once

// When things happen in a run. A `time` is in seconds since the schedule began. The numbers were
// tuned with `bench/frontier.js`.

#include <cstdint>
#include <span>

#include "common/random.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph::schedule {

/// Nothing is scheduled after this time. Only a calm run lasts that long.
inline constexpr std::int64_t kEnd = 3600;
inline constexpr int kSecondsPerMilestone = 60;

/// A new beacon waits this long before its countdown begins, and a grown one half as long.
inline constexpr int kSecondsOfWelcome = 20;
/// A beacon that is dark for this long ends the run.
inline constexpr int kSecondsDark = 40;

inline constexpr int kSecondsOfWarning = 20;
/// An event lasts longer than a countdown, so that it cannot be waited out.
inline constexpr int kSecondsPerEvent = 60;

/// What random numbers are drawn for. Each purpose has its own, so that none affects another.
enum class Draw : std::uint8_t { SiteOrder, NewBeacon, Growth, Event, Offer };

[[nodiscard]] inline Random random_for(std::uint32_t seed, Draw draw, std::int64_t number = 0) {
  const std::uint64_t stream = (number * 16) + std::to_underlying(draw);
  return Random(Random((std::uint64_t{seed} << 32U) + stream).next());
}

/// Returns the time at which a beacon appears. Beacons count from 0.
[[nodiscard]] std::int64_t arrival_of(int beacon);

/// Returns what a beacon burns when it appears.
[[nodiscard]] TenthsPerSecond first_burn(std::uint32_t seed, int beacon);

/// Makes one of the beacons burn more, if that is due at this time. Returns the beacon's index.
std::optional<int> grow_beacon(std::uint32_t seed, std::int64_t time,
                               std::span<TenthsPerSecond> burns);

/// Returns the number of the event that is announced at this time, if any. Events count from 0.
[[nodiscard]] std::optional<int> event_announced_at(std::int64_t time);

}  // namespace gridbox::graph::schedule
