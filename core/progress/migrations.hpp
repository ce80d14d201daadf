#pragma once

// Helpers for the games' migration steps. Those named `migrate_` rewrite an older JSON object in
// place as that of a `DailyResults`, and leave any other keys of the object alone.

#include "common/json.hpp"
#include "progress/daily_results.hpp"

namespace gridbox {

/// Converts the old results of one of Today's puzzles: "dealt", "finished", "streak", "bestStreak"
/// and possibly "days". The earliest saves have no result for the day that was dealt, so the caller
/// works it out from the puzzle in play and passes it as `in_play`.
Result<> migrate_daily_puzzles(Json& daily, const std::optional<DayResult>& in_play);

/// Converts the old streak of a daily run: "dealt", "finished", "streak" and "bestStreak".
/// `last_score` is the score of the run that was finished last.
Result<> migrate_daily_runs(Json& daily, std::int64_t last_score);

/// Returns an error unless each of these keys holds a count.
Result<> check_old_counts(Json& object, std::initializer_list<const char*> keys);

/// Reads one of an old save's lifetime totals. One that is missing or invalid counts as zero.
[[nodiscard]] std::int64_t old_count(Json& object, const char* key);

}  // namespace gridbox
