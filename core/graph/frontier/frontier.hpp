#pragma once

#include "common/hash.hpp"
#include "graph/frontier/session.hpp"
#include "progress/daily_results.hpp"
#include "progress/game_log.hpp"

namespace gridbox::graph {

/// The player's best results in Frontier. Calm runs do not count.
struct FrontierRecords {
  std::int64_t best_score = 0;
  std::int64_t longest = 0;  ///< The longest run, in ticks.
  /// The same two records for runs that began under the slower rules of earlier releases.
  std::int64_t earlier_score = 0;
  std::int64_t earlier_longest = 0;
  /// The most beacons lit in the first release's Frontier. It is only displayed.
  int old_best = 0;

  bool operator==(const FrontierRecords&) const = default;
};
BOOST_DESCRIBE_STRUCT(FrontierRecords, (),
                      (best_score, longest, earlier_score, earlier_longest, old_best))
inline void validate(const FrontierRecords& it, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxCount, it.best_score, it.longest, it.earlier_score,
                                it.earlier_longest, it.old_best);
}

/// Frontier's state: the current run, and the results of earlier ones.
struct Frontier {
  /// The `GameResult::kind` of a run that began under earlier rules. Other runs have kind 0.
  static constexpr int kCarriedOverKind = 1;

  FrontierSession attempt;
  FrontierRecords records = {};
  DailyResults daily = {};

  GameLog runs = {};  ///< The runs that were played to their end. A result's detail is its ticks.

  /// Returns a new attempt at a map.
  [[nodiscard]] FrontierSession new_run(const RunOptions& options) const {
    FrontierSession session(FrontierRun::start(options));
    session.key = hash_of({options.seed, options.is_calm ? 1 : 0, runs.played()});
    return session;
  }

  /// Updates the results. It is called after every action, so an abandoned run also sets records.
  /// `was_lost` is whether the run was already lost before the action.
  void record_result(bool was_lost, Day today) {
    using enum DayResult::Stage;
    const FrontierRun& run = attempt.run;
    if (run.terms.is_calm || was_lost) return;
    std::int64_t& best = run.carried_over ? records.earlier_score : records.best_score;
    std::int64_t& longest = run.carried_over ? records.earlier_longest : records.longest;
    best = std::max(best, run.score());
    longest = std::max(longest, run.tick);
    const bool is_lost = run.lost_beacon().has_value();
    if (is_lost) {
      const int kind = run.carried_over ? kCarriedOverKind : 0;
      runs.add({.key = attempt.key, .kind = kind, .score = run.score(), .detail = run.tick}, today);
    }
    if (run.tick > 0) {
      daily.record(run.terms.day, {.stage = is_lost ? Final : Begun, .score = run.score()}, today);
    }
  }
};
BOOST_DESCRIBE_STRUCT(Frontier, (), (attempt, records, daily, runs))

}  // namespace gridbox::graph
