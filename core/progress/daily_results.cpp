#include "progress/daily_results.hpp"

#include <algorithm>

#include "progress/calendar.hpp"

namespace gridbox {
namespace {

Streak streak_on(const DailyResults& results, Day today) {
  StreakCalendar calendar;
  calendar.add(results);
  return calendar.streak(today);
}

}  // namespace

const DatedResult* DailyResults::find(Day day) const {
  const auto found = std::ranges::lower_bound(days, day, {}, &DatedResult::day);
  return found != days.end() && found->day == day ? &*found : nullptr;
}

DatedResult& DailyResults::find_or_add(Day day) {
  const auto place = std::ranges::lower_bound(days, day, {}, &DatedResult::day);
  return place != days.end() && place->day == day ? *place : *days.insert(place, {{}, day});
}

int DailyResults::count_done() const {
  return static_cast<int>(std::ranges::count_if(days, &DatedResult::is_done));
}

bool DailyResults::has_progress() const {
  return best_streak > 0 || std::ranges::any_of(days, &DatedResult::is_played);
}

Result<Day> DailyResults::open(const DailyPuzzleRequest& asked) {
  using enum DayResult::Stage;
  const Day day = asked.day.value_or(present_day(asked.today));
  // A link from a friend in another time zone can be one day ahead.
  if (day > std::min(asked.today + 1, kLastDay)) {
    return fail(phrase("common.daily.notYet"));
  }
  if (day < 0) return fail(phrase("common.daily.tooEarly"));
  find_or_add(day);
  for (DatedResult& result : days) {
    const bool is_past = result.day < asked.today;
    if (!result.is_done()) result.is_late = is_past;
    if (result.stage == Solved && is_past && !result.is_late) result.stage = Final;
  }
  return day;
}

void DailyResults::record(std::optional<Day> day, const DayResult& latest, Day today) {
  using enum DayResult::Stage;
  if (!day) return;
  DatedResult& result = find_or_add(*day);
  if (latest.expert) result.expert = latest.expert;
  if (latest.puzzle && !result.is_done()) result.puzzle = latest.puzzle;
  result.is_late = result.is_late_on(today);
  if (result.stage == Solved && result.day < today && !result.is_late) result.stage = Final;
  // Advice after an unaided result leaves that result as it is, and ends the chance to improve it.
  if (result.is_done() && latest.assists.had_advice() && !result.assists.had_advice()) {
    result.stage = Final;
  }
  const bool improves = latest.is_done() && latest.score < result.score;
  if (result.stage == Final || (result.stage == Solved && !improves)) return;
  result.stage = std::max(result.stage, latest.stage);
  result.score = latest.is_done() ? latest.score : 0;
  result.is_lost = !result.is_done() && (result.is_lost || latest.is_lost);
  result.assists = result.assists.combined_with(latest.assists);
  if (!result.is_done() || result.is_late || result.assists.had_advice()) return;
  result.extends_streak = true;
  best_streak = streak_on(*this, result.day).best;
}

void validate(const DailyResults& results, Validator& validator) {
  validator.range(0, kLastDay, results.dealt);
  validator.range<std::int64_t>(0, kMaxCount, results.best_streak);
}

std::optional<DailyPuzzleView> daily_puzzle_view(const DailyResults& results, Day today) {
  const DatedResult* const result = results.in_play();
  if (result == nullptr) return std::nullopt;
  DailyPuzzleView view{*result, result->day < today};
  view.is_late = result->is_late_on(today);
  return view;
}

DailyRunView daily_run_view(const DailyResults& results, Day today) {
  return {.day = results.present_day(today),
          .is_done = results.is_done_today(today),
          .streak = streak_on(results, today)};
}

}  // namespace gridbox
