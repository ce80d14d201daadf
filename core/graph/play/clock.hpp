#pragma once

#include <array>
#include <cstdint>

namespace gridbox::graph {

/// Milliseconds since 1970, by the host's clock.
using Instant = std::int64_t;

inline constexpr std::array kSpeeds{1, 4, 16};
inline constexpr std::int64_t kMaxSecondsAway = std::int64_t{24} * 60 * 60;

/// Turns readings of the host's clock into ticks. Each millisecond is counted once, however often
/// the clock is read, so the frame rate changes nothing.
struct Clock {
  Instant last_reading = 0;
  int spare_ms = 0;  ///< Towards the next tick.
  int speed = 1;
  bool paused = false;

  struct Lapse {
    std::int64_t ticks = 0;
    std::int64_t seconds_away = 0;  ///< In full, though no more than a day of it counts.
    bool was_away = false;
  };

  /// `was_away` says that the page was hidden or closed since the last reading.
  Lapse read(Instant now, bool was_away);

  bool operator==(const Clock&) const = default;
};

}  // namespace gridbox::graph
