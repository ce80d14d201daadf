#pragma once

#include <map>
#include <string>
#include <vector>

#include "progress/calendar.hpp"

/// The Today screen combines the games' daily puzzles. It is derived from their saves and stores
/// nothing itself, so it always agrees with them.
namespace gridbox::saves {

/// One puzzle's result, compared with the computer's and a friend's. A lead is positive if the
/// player did better, and negative if they did worse.
struct PuzzleView : DatedResult {
  std::optional<std::int64_t> lead_on_expert = std::nullopt;
  std::optional<std::int64_t> lead_on_friend = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (DatedResult), (lead_on_expert, lead_on_friend))

/// Everything that the Today screen displays.
struct TodayView {
  Day today = 0;
  Day day = 0;  ///< The day that `puzzles` describes.
  Streak streak = {};
  std::vector<PlayedDay> calendar = {};
  /// The puzzles that the player has opened on that day, by record name.
  std::map<std::string, PuzzleView> puzzles = {};
};
BOOST_DESCRIBE_STRUCT(TodayView, (), (today, day, streak, calendar, puzzles))

/// One game's input to the Today screen.
struct GameDailyResults {
  std::string record;
  DailyResults results;
  bool wants_high_score = false;
  /// The friend's score on the requested day.
  std::optional<std::int64_t> friends_score = std::nullopt;
};

/// Returns the common calendar. A game counts once a day, even if two of its records have a result.
[[nodiscard]] StreakCalendar build_calendar(const std::vector<GameDailyResults>& games);

[[nodiscard]] TodayView build_today_view(const std::vector<GameDailyResults>& games,
                                         const DailyPuzzleRequest& asked);

}  // namespace gridbox::saves
