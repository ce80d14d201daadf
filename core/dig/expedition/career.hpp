#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/streak.hpp"
#include "dig/expedition/run.hpp"

namespace gridbox::dig::expedition {

/// How a run ended, with nothing in it that would spoil the run for another player.
struct Recap {
  bool is_won = false;
  std::vector<Visit> visits = {};
  int purse = 0;
  int hints = 0;

  [[nodiscard]] static Recap of(const Run& run) {
    return {.is_won = run.stage == Stage::Won,
            .visits = run.visits,
            .purse = run.purse,
            .hints = run.hints};
  }

  bool operator==(const Recap&) const = default;
};

/// All that Expedition keeps for a player.
struct Career {
  Run run;
  std::int64_t runs = 0;  ///< That have ended.
  std::int64_t wins = 0;
  /// The most pebble brought home at each rank that has been won, the first rank first.
  std::vector<int> best = {};
  DailyHabit daily = {};
  std::optional<Recap> last_daily = std::nullopt;

  /// A retry of the run's site, which is over. It is not saved.
  std::optional<Site> practice = std::nullopt;

  [[nodiscard]] const Site& in_play() const { return practice ? *practice : run.site; }
  [[nodiscard]] int open_rank() const {
    return std::min(kTopRank, static_cast<int>(best.size()) + 1);
  }

  /// Records the run, which has just ended.
  void settle();

  bool operator==(const Career&) const = default;
};

}  // namespace gridbox::dig::expedition
