#include "saves/today.hpp"

#include <algorithm>
#include <ranges>

namespace gridbox::saves {
namespace {

using Calendar = std::map<Day, MarkedDay>;

/// No streak from before there were entries is longer, unless its save was edited.
constexpr std::int64_t kLongestOldStreak = 3660;

Mark mark_of(const DiaryEntry& entry) {
  if (!entry.is_done()) return Mark::Begun;
  if (entry.is_late) return Mark::Late;
  return entry.assists.was_told() ? Mark::Helped : Mark::Earned;
}

void add_to(Calendar& calendar, const Diary& diary) {
  const auto add = [&calendar](Day day, Mark mark) {
    MarkedDay& marked = calendar[day];
    marked = {.day = day,
              .mark = std::max(marked.mark, mark),
              .done = marked.done + (mark == Mark::Begun ? 0 : 1)};
  };
  const Day last = diary.finished.value_or(-1);
  const Day first = last + 1 - static_cast<Day>(std::min(diary.streak.now, kLongestOldStreak));
  for (Day day = std::max(first, 0); day <= last; ++day) add(day, Mark::Earned);
  for (const DiaryEntry& entry : diary.days) {
    const bool is_added = entry.day >= first && entry.day <= last;
    if (!is_added && entry.stage != DayResult::Stage::Opened) add(entry.day, mark_of(entry));
  }
}

/// The present streak is the first that reaches yesterday or later, so a clock that is set back
/// takes nothing away.
Streak streak_of(const Calendar& calendar, Day today) {
  struct Run {
    Day last = 0;
    std::int64_t earned = 0;
  };
  std::vector<Run> runs;
  for (const auto& [day, marked] : calendar) {
    if (marked.mark < Mark::Helped) continue;
    if (runs.empty() || runs.back().last + 1 < day) runs.emplace_back();
    runs.back().last = day;
    runs.back().earned += marked.mark == Mark::Earned ? 1 : 0;
  }
  Streak streak;
  for (const Run& run : runs | std::views::reverse) {
    if (run.last + 1 >= today) streak.now = run.earned;
    streak.best = std::max(streak.best, run.earned);
  }
  return streak;
}

PuzzleView puzzle_of(const DailyGame& game, const DiaryEntry& entry) {
  const auto lead_on = [&](std::optional<std::int64_t> other) -> std::optional<std::int64_t> {
    if (!other || !entry.is_done()) return std::nullopt;
    return game.wants_high_score ? entry.score - *other : *other - entry.score;
  };
  return {entry, lead_on(entry.expert), lead_on(game.friends_score)};
}

}  // namespace

TodayView today_of(const std::vector<DailyGame>& games, const OpenDay& asked) {
  TodayView view{.today = asked.today};
  Calendar calendar;
  for (const DailyGame& game : games) {
    view.today = std::max(view.today, game.diary.present_day(asked.today));
    add_to(calendar, game.diary);
  }
  view.day = asked.day.value_or(view.today);
  view.streak = streak_of(calendar, asked.today);
  for (const MarkedDay& marked : calendar | std::views::values) view.calendar.push_back(marked);
  for (const DailyGame& game : games) {
    view.streak.best = std::max(view.streak.best, game.diary.streak.best);
    if (const DiaryEntry* const entry = game.diary.find(view.day)) {
      view.puzzles[game.record] = puzzle_of(game, *entry);
    }
  }
  return view;
}

}  // namespace gridbox::saves
