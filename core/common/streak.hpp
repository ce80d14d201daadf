#pragma once

#include <optional>

#include "common/date.hpp"
#include "progress/streak.hpp"

namespace gridbox {

/// How a player is keeping up with a long run that changes each day, and is no part of Today.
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
BOOST_DESCRIBE_STRUCT(DailyHabit, (), (dealt, finished, streak))
inline void limit(const DailyHabit& habit, Limits& limits) {
  limits.range(0, kLastDay, habit.dealt, habit.finished);
}

struct DailyView {
  std::optional<Day> dealt;
  bool is_done = false;
  Streak streak;
};
BOOST_DESCRIBE_STRUCT(DailyView, (), (dealt, is_done, streak))

[[nodiscard]] inline DailyView view_of(const DailyHabit& habit, Day today) {
  return {.dealt = habit.dealt,
          .is_done = habit.is_done(today),
          .streak = {.now = habit.streak_on(today), .best = habit.streak.best}};
}

}  // namespace gridbox
