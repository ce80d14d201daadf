#pragma once

#include <algorithm>
#include <cstdint>

#include "common/error.hpp"
#include "common/message.hpp"

namespace gridbox {

/// The largest value of a counter. JavaScript cannot hold larger whole numbers exactly.
inline constexpr std::int64_t kHighestTotal = (std::int64_t{1} << 53) - 1;

/// The current and the longest series of successes in a row.
struct Streak {
  std::int64_t now = 0;
  std::int64_t best = 0;

  void extend() { best = std::max(best, now = std::min(now + 1, kHighestTotal)); }

  bool operator==(const Streak&) const = default;
};

/// A streak as it is written in JSON.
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

}  // namespace gridbox
