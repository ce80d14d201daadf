#include "graph/play/clock.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr std::int64_t kMsPerTick = 1000;

/// A gap this long on a visible page means that the device slept.
constexpr std::int64_t kLongestFrameMs = 5000;

}  // namespace

Lapse Clock::read(Instant now, bool was_away) {
  // If the clock was set back, nothing has passed, and time goes on from its new reading.
  const std::int64_t elapsed = std::max<std::int64_t>(0, now - std::exchange(last_reading, now));
  if (paused) return {};

  const bool away = was_away || elapsed > kLongestFrameMs;
  const std::int64_t counted =
      spare_ms + (away ? std::min(elapsed, kMaxSecondsAway * kMsPerTick) : elapsed * speed);
  spare_ms = static_cast<int>(counted % kMsPerTick);
  return {.ticks = counted / kMsPerTick,
          .seconds_away = away ? elapsed / kMsPerTick : 0,
          .was_away = away};
}

}  // namespace gridbox::graph
