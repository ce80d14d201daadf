#pragma once

#include "graph/frontier/session.hpp"
#include "progress/daily_results.hpp"

namespace gridbox::graph {

/// The player's best results in Frontier. Calm runs do not count.
struct FrontierRecords {
  std::int64_t best_score = 0;
  std::int64_t longest = 0;  ///< The longest run, in ticks.
  int old_best =
      0;  ///< The most beacons lit in the first release's Frontier. It is only displayed.

  bool operator==(const FrontierRecords&) const = default;
};
BOOST_DESCRIBE_STRUCT(FrontierRecords, (), (best_score, longest, old_best))
inline void validate(const FrontierRecords& it, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxCount, it.best_score, it.longest, it.old_best);
}

/// Frontier's state: the current run, and the results of earlier ones.
struct Frontier {
  FrontierSession attempt;
  FrontierRecords records = {};
  DailyResults daily = {};

  /// Updates the results. It is called after every action, so an abandoned run also sets records.
  void record_result() {
    const FrontierRun& run = attempt.run;
    if (run.terms.is_calm) return;
    records.best_score = std::max(records.best_score, run.score());
    records.longest = std::max(records.longest, run.tick);
    if (run.lost_beacon() && run.terms.day && run.terms.day == daily.dealt) {
      daily.record({.stage = DayResult::Stage::Final, .score = run.score()});
    }
  }
};
BOOST_DESCRIBE_STRUCT(Frontier, (), (attempt, records, daily))

}  // namespace gridbox::graph
