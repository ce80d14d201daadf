#include <gmock/gmock.h>

#include <numeric>

#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig_players.hpp"

namespace gridbox::dig {
namespace {

using simulated::play_out;
using simulated::report_on;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::Ge;
using ::testing::Le;

TEST(Normal, StartsFromTheOriginalNumbers) {
  EXPECT_EQ(original_terms(1), (RoundTerms{{8, 8, 3}, 100, {1, 1}, 10, 0}));
  EXPECT_EQ(original_terms(7), (RoundTerms{{8, 8, 6}, 826, {1, 2}, 40, 0}));
  EXPECT_EQ(original_terms(20), (RoundTerms{{8, 8, 13}, 1'050'574, {2, 4}, 105, 0}));
  EXPECT_EQ(Normal{.level = kTopLevel}.rules().terms,
            (RoundTerms{{8, 8, 6}, 1'073'744'822, {2, 4}, 155, 15}));
}

TEST(Normal, EveryLevelOffersAFairChoiceThatTheOriginalDidNot) {
  for (int level = 1; level <= kTopLevel; ++level) {
    SCOPED_TRACE(level);
    const BalanceReport report = report_on(Normal{.level = level}.rules(), 150);
    EXPECT_THAT(report.best.mean / report.lateral.mean, AllOf(Ge(1.3), Le(3)));
    EXPECT_LE(report.lateral.chance_of_nothing, 0.05);
    EXPECT_GE(report.linear.chance_of_nothing, 0.3);
    EXPECT_EQ(report.verdict(), DiveOrStayVerdict::Fair);
    EXPECT_EQ(report_on({{original_terms(level)}, {{"normal1"}}}, 20).verdict(),
              DiveOrStayVerdict::AlwaysDive);
  }
}

TEST(Normal, ALevelTakesAboutThreeToSixRounds) {
  EXPECT_THAT(simulated::rounds_per_level(lateral_plan, 20), Each(AllOf(Ge(3), Le(6.2))));
  // A diver's luck evens out only over many levels.
  const std::vector<double> diving = simulated::rounds_per_level(linear_plan, 20);
  EXPECT_THAT(std::reduce(diving.begin(), diving.end()) / std::ssize(diving), AllOf(Ge(3), Le(6)));
}

Round won_round(Pebble pebble) {
  Round round = RulesAndHideMethods{{{.total = pebble}}, {{"all-in-left-top-zero"}}}.deal(0);
  simulated::burst(round, 0);
  return round;
}

TEST(Normal, PebbleBeyondAGoalCarriesOverUpToTheTopLevel) {
  Normal normal;
  normal.record_round(
      won_round(normal.goal().value_or(0) + Normal{.level = 2}.goal().value_or(0) + 3));
  EXPECT_EQ(normal.level, 3);
  EXPECT_EQ(normal.levels_gained, 2);
  EXPECT_EQ(normal.progress, 3);
  Normal again;
  again.earn(normal.pebble_so_far());
  EXPECT_EQ(again, normal);

  normal.record_round(won_round(kMaxPebble));
  normal.record_round(won_round(kMaxPebble));
  EXPECT_EQ(normal.level, kTopLevel);
  EXPECT_EQ(normal.goal(), std::nullopt);
}

/// Three corners of the surface, and then straight to the lode.
void hunt_by_corners(Round& round, Random& /*random*/) {
  const auto clue_at = [&round](int tile) {
    simulated::burst(round, tile);
    return view_layer(round, 0)[tile].clue.value_or(0);
  };
  const int first = clue_at(0);
  const int x = (first - clue_at(7) + 7) / 2;
  const int y = (first - clue_at(56) + 7) / 2;
  for (int layer = 0; layer < first - x - y && simulated::drop(round); ++layer) {
    simulated::burst(round, (8 * y) + x);
  }
  simulated::burst(round, (8 * y) + x);
}

TEST(Motherlode, ReasoningAlwaysFindsItAndLuckRarelyDoes) {
  for (const int streak : {0, 3, 7, 1000}) {
    const RulesAndHideMethods rules = Motherlode{.streak = {streak, streak}}.rules();
    EXPECT_EQ(play_out(rules, hunt_by_corners, 500).nothing, 0);
    EXPECT_GT(play_out(rules, simulated::blind(lateral_plan(rules.terms)), 500).nothing, 0.85);
  }
}

TEST(Motherlode, AStreakMakesItHarderAndALossResetsIt) {
  Motherlode hunt;
  Random random(1);
  for (int seed = 0; seed < 4; ++seed) {
    Round round = hunt.rules().deal(seed);
    simulated::hunter(round, random);
    hunt.record_round(round);
  }
  EXPECT_EQ(hunt.streak.now, 4);
  EXPECT_GT(hunt.rules().terms.size.depth, Motherlode{}.rules().terms.size.depth);
  EXPECT_LT(hunt.rules().terms.digs, Motherlode{}.rules().terms.digs);

  Round lost = hunt.rules().deal(4);
  simulated::blind(linear_plan(lost.terms()))(lost, random);
  hunt.record_round(lost);
  EXPECT_EQ(hunt.streak, (Streak{0, 4}));
}

TEST(Prospector, ReadingTheCluesWinsAtLeastTwiceWhatTheBestBlindPlanDoes) {
  for (const Prospector& prospector : {Prospector{}, Prospector{.grades = {4, 2, 4}}}) {
    const RulesAndHideMethods rules = prospector.rules();
    EXPECT_GE(play_out(rules, simulated::clue_reader, 200).mean,
              2 * simulated::best_blind_mean(rules, 300));
  }
}

TEST(Prospector, EachUpgradeHelpsAPlayerWhoReadsTheClues) {
  const auto mean_with = [](UpgradeLevels grades) {
    return play_out(Prospector{.grades = grades}.rules(), simulated::clue_reader, 200).mean;
  };
  const double bare = mean_with({0, 0, 0});
  EXPECT_GT(mean_with({4, 0, 0}), 1.05 * bare);
  EXPECT_GT(mean_with({0, 2, 0}), 1.05 * bare);
  EXPECT_GT(mean_with({0, 0, 4}), 1.05 * bare);
}

}  // namespace
}  // namespace gridbox::dig
