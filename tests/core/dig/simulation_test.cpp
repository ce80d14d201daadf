#include <gmock/gmock.h>

#include "dig/expedition/tool_values.hpp"
#include "dig/simulation/clue_odds.hpp"
#include "dig/simulation/players.hpp"
#include "dig/simulation/simulator.hpp"
#include "sites.hpp"

namespace gridbox::dig::expedition {
namespace {

using testing::must;

/// Works out the odds by trying every placement of the pit's four finds.
TileOdds odds_by_brute_force(const LayerKnowledge& known) {
  TileOdds odds{};
  double placements = 0;
  for (std::uint64_t bits = 0; bits < 1U << 16U; ++bits) {
    if (TileSet(bits).count() != 4 || !known.allows(TileSet(bits))) continue;
    ++placements;
    for (const int tile : TileSet(bits) - known.holes) ++odds[tile];
  }
  for (double& chance : odds) chance /= placements;
  return odds;
}

TEST(CluePlayer, KnowsTheExactOddsFromAllTheNumbersTogether) {
  Random random(1);
  for (const Boss boss : kBossNames.values()) {
    SiteSpec spec = pit_spec();
    spec.worths = {1};
    spec.boss = boss;
    Round site = round_at(spec, deal_layers(spec, random), {{Tool::Core}});
    for (; !site.is_over(); must(site.play(random_move(site, random)))) {
      const LayerKnowledge known = position_of(site).here();
      EXPECT_THAT(odds_from_clues(known, TileSet::first(16)),
                  ::testing::Pointwise(::testing::DoubleNear(1e-9), odds_by_brute_force(known)));
    }
  }
}

TEST(BlindPlayer, DigsWhatItHasBeenShown) {
  Round site = pit({Tool::Lantern});
  dig_all(site, {10});
  Random random(1);
  EXPECT_EQ(blind_move(position_of(site), random), (Move{MoveKind::Dig, 5}));
}

TEST(ToolValues, AreThoseInTheTuningPage) {
  const std::string page = testing::fixture("../../docs/tuning.md");
  const auto name = [](Tool tool) { return "`" + std::string(kToolNames.of(tool)) + "`"; };
  const auto cell = [](int percent) { return " | " + std::to_string(percent) + "%"; };
  for (const auto [tool, first, top] : kToolGains) {
    EXPECT_TRUE(page.contains("| " + name(tool) + cell(first) + cell(top))) << name(tool);
  }
  for (const auto [first, second, gain] : kCombinations) {
    const int apart = kToolGains[std::to_underlying(first)].at_first_level +
                      kToolGains[std::to_underlying(second)].at_first_level;
    EXPECT_GE(gain, 1.25 * apart) << name(first) << name(second);
    EXPECT_TRUE(page.contains(name(first) + ", " + name(second) + cell(apart) + cell(gain)));
  }
  EXPECT_GE(kCombinations.size(), 8);
}

SimulationTotals simulated(Strategy strategy, std::uint32_t runs, int rank = 1) {
  Simulator simulator(strategy);
  SimulationTotals totals;
  for (std::uint32_t seed = 0; seed < runs; ++seed) totals += must(simulator.play({seed, rank}));
  return totals;
}

TEST(SkillPays, TheBlindLoseAndNumbersAloneWinSomeIfHazardsAreAvoided) {
  EXPECT_LE(simulated({PlayerKind::Blind, SiteKind::Wide}, 100).won, 1);
  const std::int64_t wins = simulated({PlayerKind::Clues}, 100).won;
  EXPECT_GE(wins, 30);
  EXPECT_LE(wins, 60);
  EXPECT_LE(simulated({.player = PlayerKind::Clues, .ignores_hazards = true}, 100).won, wins / 2);
  EXPECT_LT(simulated({PlayerKind::Clues}, 100, kTopRank).won, 10);
}

TEST(SkillPays, TheAnalystWinsWithManyBuildsAndItsScoresGrow) {
  const SimulationTotals totals = simulated({}, 100);
  EXPECT_GE(totals.won, 90);
  EXPECT_GE(totals.site_scores.back(), 8 * totals.site_scores.front());
  for (const auto& [build, wins] : totals.wins_by_build) EXPECT_LE(wins, totals.won / 4);
  for (const SiteKind kind : kSiteKindNames.values()) {
    EXPECT_LT(simulated({PlayerKind::Analyst, kind}, 100).brought_home, totals.brought_home);
  }
}

}  // namespace
}  // namespace gridbox::dig::expedition
