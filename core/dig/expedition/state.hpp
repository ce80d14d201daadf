#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "dig/expedition/run.hpp"
#include "progress/daily_results.hpp"

namespace gridbox::dig::expedition {

/// The result of a run, for sharing. It does not reveal where any pebble was.
struct RunSummary {
  bool is_won = false;
  std::vector<SiteResult> visits = {};
  int purse = 0;
  int hints = 0;

  [[nodiscard]] static RunSummary of(const Run& run) {
    return {.is_won = run.stage == RunStage::Won,
            .visits = run.visits,
            .purse = run.purse,
            .hints = run.hints};
  }

  bool operator==(const RunSummary&) const = default;
};

/// The whole state of Expedition: the current run, and the player's records.
struct ExpeditionState {
  Run run;
  std::int64_t runs = 0;  ///< The number of finished runs.
  std::int64_t wins = 0;
  /// The best score at each rank that the player has won, starting with rank 1.
  std::vector<int> best = {};
  DailyResults daily = {};
  std::optional<RunSummary> last_daily = std::nullopt;

  /// A replay of the finished site for practice. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : run.site.round; }
  [[nodiscard]] int highest_open_rank() const {
    return std::min(kTopRank, static_cast<int>(best.size()) + 1);
  }

  /// Adds the run, which has just ended, to the records.
  void record_run();

  bool operator==(const ExpeditionState&) const = default;
};

}  // namespace gridbox::dig::expedition
