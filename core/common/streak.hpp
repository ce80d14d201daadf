#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "common/error.hpp"
#include "common/message.hpp"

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

struct StreakForm {
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
};
BOOST_DESCRIBE_STRUCT(StreakForm, (), (streak, best_streak))
inline void limit(const StreakForm& form, Limits& limits) {
  limits.range<std::int64_t>(0, kHighestTotal, form.streak, form.best_streak);
}
inline StreakForm to_form(const Streak& streak, As<Streak> /*as*/) {
  return {.streak = streak.now, .best_streak = streak.best};
}
inline Result<Streak> from_form(StreakForm form, As<Streak> /*as*/) {
  return Streak{.now = form.streak, .best = form.best_streak};
}
void inline_fields(As<Streak>);

/// A date, as days from 1 January 1970. The host reads it off the player's calendar.
using Day = int;
inline constexpr Day kLastDay = 1'000'000;

struct Today {
  Day today = 0;
};
BOOST_DESCRIBE_STRUCT(Today, (), (today))
inline void limit(const Today& date, Limits& limits) { limits.range(0, kLastDay, date.today); }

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
