#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace gridbox {

/// Counts stop here, where JavaScript still holds them exactly.
inline constexpr std::int64_t kHighestTotal = (std::int64_t{1} << 53) - 1;

/// Successes in a row.
struct Streak {
  std::int64_t now = 0;
  std::int64_t best = 0;

  void extend() { best = std::max(best, now = std::min(now + 1, kHighestTotal)); }

  bool operator==(const Streak&) const = default;
};

/// A date, as days from 1 January 1970. The host reads it off the player's calendar.
using Day = int;
inline constexpr Day kLastDay = 1'000'000;

/// How a player is keeping up with a puzzle that changes each day.
struct DailyHabit {
  std::optional<Day> dealt = std::nullopt;
  std::optional<Day> finished = std::nullopt;
  Streak streak = {};

  /// Flying west can bring back yesterday, which must not replace today's puzzle.
  [[nodiscard]] bool is_new(Day today) const {
    return !dealt || today > *dealt || today < *dealt - 1;
  }

  [[nodiscard]] bool is_done(Day today) const { return !is_new(today) && finished == dealt; }

  /// The streak is broken once a whole day has been missed.
  [[nodiscard]] std::int64_t streak_on(Day today) const {
    return finished && today <= *finished + 1 ? streak.now : 0;
  }

  /// Counts the day that was dealt, once.
  void finish() {
    if (finished == dealt) return;
    streak.now = streak_on(dealt.value_or(0));
    streak.extend();
    finished = dealt;
  }

  bool operator==(const DailyHabit&) const = default;
};

}  // namespace gridbox
