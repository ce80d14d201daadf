#include "progress/calendar.hpp"

#include <algorithm>
#include <ranges>

namespace gridbox {
namespace {

StreakCredit credit_of(const DatedResult& result) {
  if (result.extends_streak) return StreakCredit::Earned;
  if (!result.is_done()) return StreakCredit::Begun;
  return result.is_late ? StreakCredit::Late : StreakCredit::Helped;
}

}  // namespace

void StreakCalendar::add(const DailyResults& results) {
  best_streak_ = std::max(best_streak_, results.best_streak);
  for (const DatedResult& result : results.days) {
    if (!result.is_played()) continue;
    const StreakCredit credit = credit_of(result);
    PlayedDay& day = days_[result.day];
    day = {.day = result.day,
           .mark = std::max(day.mark, credit),
           .done = day.done + (credit == StreakCredit::Begun ? 0 : 1)};
  }
}

std::vector<PlayedDay> StreakCalendar::days() const {
  const auto days = days_ | std::views::values;
  return {days.begin(), days.end()};
}

Streak StreakCalendar::streak(Day today) const {
  struct ConsecutiveDays {
    Day last = 0;
    std::int64_t earned = 0;
  };
  std::vector<ConsecutiveDays> spans;
  for (const auto& [date, day] : days_) {
    if (day.mark < StreakCredit::Helped) continue;
    if (spans.empty() || spans.back().last + 1 < date) spans.emplace_back();
    spans.back().last = date;
    spans.back().earned += day.mark == StreakCredit::Earned ? 1 : 0;
  }
  Streak streak{.best = best_streak_};
  for (const ConsecutiveDays& span : spans | std::views::reverse) {
    if (span.last + 1 >= today) streak.now = span.earned;
    streak.best = std::max(streak.best, span.earned);
  }
  return streak;
}

}  // namespace gridbox
