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

// The kinds of game in the log, other than the ranks of standard runs.
inline constexpr int kEarlierRun = 0;  ///< It began before scores had a multiplier.
inline constexpr int kVariantRun = 100;
inline constexpr int kDailyRun = 101;

/// The whole state of Expedition: the current run, and the player's records.
struct ExpeditionState {
  Run run;
  /// The player can have an ordinary run and a daily one. This is the one that is not on screen.
  std::optional<Run> other_run = std::nullopt;
  /// The finished runs. A result's kind is its rank, or one of the kinds above. Its detail is the
  /// number of sites that were passed.
  GameLog log = {};
  /// The best score at each rank that the player has won, starting with rank 1. It is 0 for a rank
  /// that has only an earlier best.
  std::vector<int> best = {};
  /// The same from before scores had a multiplier. These wins keep their ranks open.
  std::vector<int> earlier_best = {};
  Museum museum = {};
  DailyResults daily = {};
  /// The results of the former daily expedition, which had eight sites and a streak of its own.
  /// Only a merge adds to them.
  DailyResults earlier_daily = {};

  /// A replay of the finished site for practice. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : run.site.round; }
  [[nodiscard]] int ranks_won() const {
    return static_cast<int>(std::max(best.size(), earlier_best.size()));
  }
  [[nodiscard]] int highest_open_rank() const { return std::min(kTopRank, ranks_won() + 1); }

  /// Returns a new attempt at a route.
  [[nodiscard]] Run new_run(const Route& route, Analyst& analyst) const;

  /// Returns the daily run, whether or not it is on screen, or null if there is none.
  [[nodiscard]] const Run* daily_run() const;
  /// Switches to the daily run or to the ordinary one, if there are both.
  void show_daily(bool wanted);
  /// Replaces the daily run or the ordinary one, and returns the one that was there.
  std::optional<Run> replace(Run incoming);

  /// Updates the museum if a move ended a site, and the records if it ended the run.
  void record_move(Day today);

  bool operator==(const ExpeditionState&) const = default;
};

}  // namespace gridbox::dig::expedition
