#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "dig/expedition/run.hpp"
#include "progress/daily_results.hpp"
#include "progress/game_log.hpp"

namespace gridbox::dig::expedition {

/// The result of a run, for sharing. It does not reveal where any pebble was.
struct RunSummary {
  bool is_won = false;
  std::vector<SiteResult> visits = {};
  int score = 0;
  int hints = 0;

  [[nodiscard]] static RunSummary of(const Run& run) {
    return {.is_won = run.stage == RunStage::Won,
            .visits = run.visits,
            .score = run.score,
            .hints = run.hints};
  }

  bool operator==(const RunSummary&) const = default;
};

/// The whole state of Expedition: the current run, and the player's records.
struct ExpeditionState {
  Run run;
  /// The finished runs. A result's kind is its rank, or 0 for a variant and if the rank was not
  /// recorded. Its detail is the number of sites that were passed.
  GameLog log = {};
  /// The best score at each rank that the player has won, starting with rank 1. It is 0 for a rank
  /// that has only an earlier best.
  std::vector<int> best = {};
  /// The same from before scores had a multiplier. These wins keep their ranks open.
  std::vector<int> earlier_best = {};
  Museum museum = {};
  DailyResults daily = {};
  /// The result of the last day that is done, unless it came by a progress link.
  std::optional<RunSummary> last_daily = std::nullopt;

  /// A replay of the finished site for practice. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : run.site.round; }
  [[nodiscard]] int ranks_won() const {
    return static_cast<int>(std::max(best.size(), earlier_best.size()));
  }
  [[nodiscard]] int highest_open_rank() const { return std::min(kTopRank, ranks_won() + 1); }

  /// Returns a new attempt at a route.
  [[nodiscard]] Run new_run(const Route& route, Analyst& analyst) const;

  /// Updates the daily result after a move, the museum if the move ended a site, and the records if
  /// the move ended the run.
  void record_move(Day today);

  bool operator==(const ExpeditionState&) const = default;
};

}  // namespace gridbox::dig::expedition
