#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/message.hpp"

namespace gridbox::graph {

/// Milliseconds since 1970, by the host's clock.
using Instant = std::int64_t;

inline constexpr std::array kSpeeds{1, 4, 16};
inline constexpr std::int64_t kMaxSecondsAway = std::int64_t{24} * 60 * 60;

struct Pace {
  int speed = 1;
  bool paused = false;

  bool operator==(const Pace&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pace, (), (speed, paused))
inline void limit(const Pace& pace, Limits& limits) {
  limits.require(pace.speed, std::ranges::count(kSpeeds, pace.speed) > 0,
                 "is not one of the speeds");
}

/// Time that has passed.
struct Lapse {
  std::int64_t ticks = 0;
  std::int64_t seconds_away = 0;  ///< In full, though no more than a day of it counts.
  bool was_away = false;
};

/// Turns readings of the host's clock into ticks. Each millisecond is counted once, however often
/// the clock is read, so the frame rate changes nothing.
struct Clock : Pace {
  Instant last_reading = 0;
  int spare_ms = 0;  ///< Towards the next tick.

  /// `was_away` says that the page was hidden or closed since the last reading.
  Lapse read(Instant now, bool was_away);

  bool operator==(const Clock&) const = default;
};

}  // namespace gridbox::graph
