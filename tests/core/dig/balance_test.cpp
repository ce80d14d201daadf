#include <gmock/gmock.h>

#include <cmath>

#include "dig/balance/inequality.hpp"
#include "dig/balance/report_builder.hpp"
#include "dig_players.hpp"
#include "support.hpp"

namespace gridbox::dig {
namespace {

using simulated::report_on;

BalanceReport report_of(std::string_view method, const RoundTerms& terms = {}) {
  return survey(*testing::must(find_method(method)), {}, terms, 1, 400);
}

/// Within four standard errors of what the rounds could show.
void expect_agreement(const RulesAndHideMethods& rules, const PlanPayoff& payoff) {
  constexpr int kRounds = 2500;
  const auto played = simulated::play_out(rules, simulated::blind(payoff.plan), kRounds);
  const double errors = 4 / std::sqrt(kRounds);
  EXPECT_NEAR(played.mean, payoff.mean, (errors * payoff.spread) + 1e-9);
  EXPECT_NEAR(played.spread, payoff.spread, (0.1 * payoff.spread) + 1e-6);
  EXPECT_NEAR(
      played.nothing, payoff.chance_of_nothing,
      (errors * std::sqrt(payoff.chance_of_nothing * (1 - payoff.chance_of_nothing))) + 0.001);
}

class Agreement : public ::testing::TestWithParam<RoundTerms> {};

TEST_P(Agreement, TheReportMatchesRoundsThatArePlayedOut) {
  for (const HideMethod& method : hide_methods()) {
    SCOPED_TRACE(method.name);
    const RulesAndHideMethods rules{{GetParam()}, {{method.name}}};
    const BalanceReport report = report_on(rules, 6000);  // More than one batch.
    expect_agreement(rules, report.lateral);
    expect_agreement(rules, report.linear);
    if (report.best.plan != report.lateral.plan && report.best.plan != report.linear.plan) {
      expect_agreement(rules, report.best);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Dig, Agreement,
                         ::testing::Values(RoundTerms{{5, 4, 3}, 100, {1, 1}, 10, 1},
                                           RoundTerms{{3, 2, 4}, 900, {1, 4}, 24, 2},
                                           RoundTerms{{4, 3, 6}, 70, {2, 3}, 11, 1}));

/// Tries every split of the digs. `value` is the mean pebble of a tile in each layer.
double best_by_brute_force(const RoundTerms& terms, std::span<const double> value, int digs) {
  const int area = terms.size.area();
  double best = value.front() * std::min(digs, area);
  for (int spend = 1; value.size() > 1 && spend + terms.drop_cost < digs; ++spend) {
    const double below =
        best_by_brute_force(terms, value.subspan(1), digs - spend - terms.drop_cost);
    best = std::max(best, (value.front() * std::min(spend, area)) + below);
  }
  return best;
}

TEST(Balance, NoSplitOfTheDigsBeatsTheBestPlan) {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const RoundTerms terms{
        {3, 2, 1 + random.below(4)}, 0, {}, 1 + random.below(16), random.below(3)};
    PebbleMap land(terms.size);
    std::vector<double> value;
    for (int z = 0; z < terms.size.depth; ++z) {
      land[{z, 0}] = random.below(50);
      value.push_back(static_cast<double>(land[{z, 0}]) / terms.size.area());
    }
    BalanceReportBuilder one(terms);
    one.add(land);
    EXPECT_NEAR(one.report().best.mean, best_by_brute_force(terms, value, terms.digs), 1e-6);
  }
}

TEST(Balance, InequalityFollowsTheDefinitions) {
  PebbleMap land({2, 2, 2});
  land[{0, 1}] = 1;
  land[{1, 0}] = 6;
  land[{1, 3}] = 3;
  double differences = 0;
  for (const Pebble a : land.all()) {
    for (const Pebble b : land.all()) differences += static_cast<double>(std::abs(a - b));
  }
  const PebbleInequality inequality = inequality_of(land);
  EXPECT_DOUBLE_EQ(inequality.gini, differences / (2 * 8 * 10));
  EXPECT_DOUBLE_EQ(inequality.loot_gini, (2.0 * (2 + 5 + 3)) / (2 * 3 * 10));
  EXPECT_DOUBLE_EQ(inequality.richest_share, 0.6);
  EXPECT_DOUBLE_EQ(inequality.lorenz[kLorenzSteps / 2], 0.25);
  EXPECT_DOUBLE_EQ(inequality.lorenz.back(), 1);
}

TEST(Balance, DescribesEachLayerAndTheTrend) {
  const BalanceReport report = report_of("normal1");
  EXPECT_EQ(report.layers[1].pebble, 22);
  EXPECT_EQ(report.layers[1].loot_tiles, 16);
  EXPECT_EQ(report.layers[1].largest, 7);
  EXPECT_EQ(report.trend(), PebbleDepthTrend::ManyLowToFewHigh);
  EXPECT_EQ(report_of("veins").trend(), PebbleDepthTrend::Richer);
  EXPECT_EQ(report_of("random-amount").trend(), PebbleDepthTrend::Level);
  EXPECT_EQ(report_of("top-layer").trend(), PebbleDepthTrend::TopOnly);
  EXPECT_EQ(report_of("normal1", {.size = {8, 8, 1}}).trend(), PebbleDepthTrend::None);

  BalanceReport upside_down = report;
  std::ranges::reverse(upside_down.layers);
  EXPECT_EQ(upside_down.trend(), PebbleDepthTrend::FewHighToManyLow);
}

TEST(Balance, NamesWhatIsUnfair) {
  EXPECT_EQ(report_of("normal1").verdict(), DiveOrStayVerdict::AlwaysDive);
  EXPECT_EQ(report_of("normal1", {.drop_cost = 2}).verdict(), DiveOrStayVerdict::SurfaceFails);
  EXPECT_EQ(report_of("normal1", {.total = 0}).verdict(), DiveOrStayVerdict::NothingToWin);
  EXPECT_EQ(report_of("top-layer").verdict(), DiveOrStayVerdict::StayUp);
  EXPECT_EQ(report_of("veins", {.digs = 20}).verdict(), DiveOrStayVerdict::SafeDive);
}

}  // namespace
}  // namespace gridbox::dig
