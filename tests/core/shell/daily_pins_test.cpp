// A date's puzzle is the same for everyone, in every release. These tests pin two years of dates,
// so that no change to a generator or to a search can alter one unnoticed. Never change a pinned
// value.

#include <gtest/gtest.h>

#include "common/hash.hpp"
#include "dig/expedition/daily.hpp"
#include "graph/campaign/daily_level.hpp"
#include "graph/frontier/run.hpp"
#include "spill/balance/par.hpp"
#include "spill/game/setup.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

constexpr Day kFirstPinned = 20'818;  // 31 December 2026.
constexpr Day kLastPinned = kFirstPinned + 731;

std::uint32_t hash_of_days(const auto& hash_of_day) {
  std::uint32_t hash = 0;
  for (Day day = kFirstPinned; day <= kLastPinned; ++day) hash = hash_of({hash, hash_of_day(day)});
  return hash;
}

std::uint32_t hash_of_round(const dig::Round& round) {
  const dig::Rules& rules = round.rules();
  return hash_of({hash_of_stack(round.stack()), hash_range(rules.tools), rules.pick,
                  rules.terms.digs, rules.terms.drop_cost});
}

TEST(DailyPins, ColorSpillsBoardsAndMoveLimits) {
  const auto hash_of_day = [](Day day) {
    const spill::GameSetup setup = spill::daily_setup(day);
    const int par = spill::find_par(setup.board()).length();
    const std::optional<int> limit = move_limit(setup.options.level, setup.options.shape, par);
    return hash_of({hash_range(setup.board().cells), par, limit.value_or(0)});
  };
  EXPECT_EQ(hash_of_days(hash_of_day), 998'389'344U);
}

/// The later sites depend on the player's choices, so a sample of days pins the computer's whole
/// run.
TEST(DailyPins, DigsRuns) {
  using namespace dig::expedition;
  constexpr int kDaysPerWholeRun = 30;
  dig::Analyst analyst;
  const auto hash_of_day = [&analyst](Day day) {
    dig::expedition::Run run = start_daily_run(day, analyst);
    if (day % kDaysPerWholeRun == 0) run = play_run_by_hints(run, analyst);
    return hash_of({hash_of_round(run.site.round), run.site.spec.quota, run.score});
  };
  EXPECT_EQ(hash_of_days(hash_of_day), 4'016'894'752U);
}

TEST(DailyPins, GraphGamesLevelsAndStarCosts) {
  const auto hash_of_day = [](Day day) {
    const graph::Level level = graph::daily_level(day);
    const auto [three, two] = testing::must(level.stars);
    return hash_of({graph::hash_of_puzzle(level.puzzle), three, two});
  };
  EXPECT_EQ(hash_of_days(hash_of_day), 1'839'943'330U);
}

TEST(DailyPins, FrontiersMaps) {
  const auto hash_of_day = [](Day day) {
    graph::FrontierRun run = graph::FrontierRun::start(graph::RunOptions::of_day(day));
    while (++run.tick < 900) run.follow_schedule();
    return graph::hash_of_puzzle(run.puzzle());
  };
  EXPECT_EQ(hash_of_days(hash_of_day), 4'023'278'079U);
}

/// Dates beyond the list depend on the planner. Before a change that fails this test, extend the
/// list.
TEST(DailyPins, ThePlannerStillChoosesTheListedLevels) {
  for (Day day = kFirstPinned; day <= kLastPinned; day += 53) {
    EXPECT_EQ(graph::planner::choose_puzzle(day, graph::daily_difficulty(day)),
              graph::listed_daily_choice(day))
        << date_of(day);
  }
}

}  // namespace
}  // namespace gridbox
