#pragma once

// Dig's daily puzzle, which is a three-site run on the route of its date.

#include "dig/expedition/run.hpp"
#include "progress/daily_results.hpp"

namespace gridbox::dig::expedition {

/// Returns the run of a date. Its key is the same on every device, so it counts only once.
[[nodiscard]] Run start_daily_run(Day day, Analyst& analyst);

/// Returns the day's result so far. The player has one try, so the end of the run is final, whether
/// it was won or lost.
[[nodiscard]] DayResult daily_result_of(const Run& run);

/// Plays a run to its end by following every hint, at the sites and in camp.
[[nodiscard]] Run play_run_by_hints(Run run, Analyst& analyst);

}  // namespace gridbox::dig::expedition
