#pragma once

// Merges the progress of two devices. Each function gives the same result in any order and any
// grouping, and merging the same progress again changes nothing.

#include "progress/daily_results.hpp"
#include "progress/game_log.hpp"

namespace gridbox {

/// A game that both sides finished keeps its earlier date and its better result.
void merge_logs(GameLog& log, const GameLog& other);

/// A day that both sides finished keeps the better result. The day in play does not change.
void merge_daily_results(DailyResults& results, const DailyResults& other, bool wants_high_score);

/// Shortens daily results for a link. The days before `since` keep only their place in the calendar
/// and the streak.
[[nodiscard]] DailyResults shortened(const DailyResults& results, Day since);

/// Shortens the results of a daily run, which has no calendar. Of the days before `since`, only
/// those of its latest streak stay.
[[nodiscard]] DailyResults shortened_to_streak(const DailyResults& results, Day since);

}  // namespace gridbox
