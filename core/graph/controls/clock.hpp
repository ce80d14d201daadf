#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "common/message.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {

/// A time from the system clock, in milliseconds since 1970.
using Timestamp = std::int64_t;

inline constexpr std::array kSpeeds{1, 4, 16};
inline constexpr std::int64_t kMaxSecondsAway = std::int64_t{24} * 60 * 60;

/// If this much time passes between two frames of a visible page, the device must have been asleep.
inline constexpr std::int64_t kMaxFrameMs = 5000;

/// How fast game time runs, in ticks per second, and whether it is paused.
struct ClockSpeed {
  int speed = 1;
  bool paused = false;

  bool operator==(const ClockSpeed&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockSpeed, (), (speed, paused))
inline void validate(const ClockSpeed& setting, Validator& validator) {
  validator.require(setting.speed, std::ranges::count(kSpeeds, setting.speed) > 0,
                    "is not one of the speeds");
}

/// The action that lets game time pass.
struct PassTime {
  std::int64_t ticks = 0;
  /// The real length of the absence. At most one day of it becomes ticks.
  std::int64_t seconds_away = 0;
  bool was_away = false;
};
BOOST_DESCRIBE_STRUCT(PassTime, (), (ticks, seconds_away, was_away))
inline void validate(const PassTime& time, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, time.ticks, time.seconds_away);
}

/// Converts readings of the system clock into ticks of one game second each. Each millisecond is
/// counted exactly once, so the frame rate does not affect the game.
struct GameClock : ClockSpeed {
  Timestamp last_reading = 0;
  int spare_ms = 0;  ///< Game time that has passed since the last whole tick.

  /// Returns the game time that has passed since the last reading. `was_away` says that the page
  /// was hidden or closed during that time.
  PassTime read(Timestamp now, bool was_away) {
    // If the system clock was set back, no time passes, and counting continues from the new
    // reading.
    const std::int64_t elapsed = std::max<std::int64_t>(0, now - std::exchange(last_reading, now));
    if (paused) return {};
    const bool away = was_away || elapsed > kMaxFrameMs;
    const std::int64_t game_ms = away ? std::min(elapsed, kMaxSecondsAway * 1000) : elapsed * speed;
    const std::int64_t total_ms = spare_ms + game_ms;
    spare_ms = static_cast<int>(total_ms % 1000);
    return {.ticks = total_ms / 1000, .seconds_away = away ? elapsed / 1000 : 0, .was_away = away};
  }

  bool operator==(const GameClock&) const = default;
};
BOOST_DESCRIBE_STRUCT(GameClock, (ClockSpeed), (last_reading, spare_ms))
inline void validate(const GameClock& clock, Validator& validator) {
  validate(static_cast<const ClockSpeed&>(clock), validator);
  validator.range(0, 999, clock.spare_ms);
}

}  // namespace gridbox::graph
