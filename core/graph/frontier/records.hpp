#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "graph/frontier/frontier.hpp"

namespace gridbox::graph {

/// What a player has done in Frontier. Calm runs do not count.
struct FrontierRecords {
  std::int64_t best_score = 0;
  std::int64_t longest = 0;  ///< In ticks.
  int old_best = 0;          ///< The beacons lit under the old rules.
  DailyHabit daily = {};
  std::optional<std::int64_t> daily_score =
      std::nullopt;  ///< Of the first try at the last daily map.

  /// To be called as a run goes on, so that one which is given up counts too.
  void note(const Frontier& run) {
    if (run.terms.is_calm) return;
    best_score = std::max(best_score, run.score());
    longest = std::max(longest, run.tick);
    if (!run.lost_beacon() || !run.terms.day || run.terms.day != daily.dealt) return;
    if (daily.finished != daily.dealt) daily_score = run.score();
    daily.finish();
  }

  bool operator==(const FrontierRecords&) const = default;
};

}  // namespace gridbox::graph
