#include "progress/calendar.hpp"

#include <algorithm>
#include <ranges>

namespace gridbox {
namespace {

DayCredit credit_of(const DatedResult& result) {
  if (result.extends_streak) return DayCredit::Earned;
  if (!result.is_done()) return DayCredit::Begun;
  return result.is_late ? DayCredit::Late : DayCredit::Helped;
}

}  // namespace

void StreakCalendar::add(const DailyResults& results) {
  best_streak_ = std::max(best_streak_, results.best_streak);
  for (const DatedResult& result : results.days) {
    if (!result.is_played()) continue;
    const DayCredit credit = credit_of(result);
    CalendarDay& day = days_[result.day];
    day = {.day = result.day,
           .mark = std::max(day.mark, credit),
           .done = day.done + (credit == DayCredit::Begun ? 0 : 1)};
  }
}

std::vector<CalendarDay> StreakCalendar::days() const {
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
    if (day.mark < DayCredit::Helped) continue;
    if (spans.empty() || spans.back().last + 1 < date) spans.emplace_back();
    spans.back().last = date;
    spans.back().earned += day.mark == DayCredit::Earned ? 1 : 0;
  }
  Streak streak{.best = best_streak_};
  for (const ConsecutiveDays& span : spans | std::views::reverse) {
    if (span.last + 1 >= today) streak.now = span.earned;
    streak.best = std::max(streak.best, span.earned);
  }
  return streak;
}

}  // namespace gridbox
