#include "saves/today.hpp"

#include <algorithm>

#include "progress/merge.hpp"

namespace gridbox::saves {
namespace {

PuzzleView puzzle_of(const GameDailyResults& game, const DatedResult& entry) {
  const auto lead_on = [&](std::optional<std::int64_t> other) -> std::optional<std::int64_t> {
    if (!other || !entry.has_score()) return std::nullopt;
    return game.wants_high_score ? entry.score - *other : *other - entry.score;
  };
  return {entry, lead_on(entry.expert), lead_on(game.friends_score)};
}

}  // namespace

StreakCalendar build_calendar(const std::vector<GameDailyResults>& games) {
  // A record's name begins with that of its game, as in "dig-expedition".
  std::map<std::string, DailyResults> by_game;
  for (const GameDailyResults& game : games) {
    merge_daily_results(by_game[game.record.substr(0, game.record.find('-'))], game.results,
                        game.wants_high_score);
  }
  StreakCalendar calendar;
  for (const auto& [game, results] : by_game) calendar.add(results);
  return calendar;
}

TodayView build_today_view(const std::vector<GameDailyResults>& games,
                           const DailyPuzzleRequest& asked) {
  TodayView view{.today = asked.today};
  const StreakCalendar calendar = build_calendar(games);
  for (const GameDailyResults& game : games) {
    view.today = std::max(view.today, game.results.present_day(asked.today));
  }
  view.day = asked.day.value_or(view.today);
  view.streak = calendar.streak(asked.today);
  view.calendar = calendar.days();
  for (const GameDailyResults& game : games) {
    if (const DatedResult* const entry = game.results.find(view.day)) {
      view.puzzles[game.record] = puzzle_of(game, *entry);
    }
  }
  return view;
}

}  // namespace gridbox::saves
