#include "graph/classic/milestones.hpp"

#include <gmock/gmock.h>

#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

void let_pass(host::Host<ClassicMode>& graph, std::int64_t ticks) {
  must(graph.handle(PassTime{ticks}));
  while (graph.state().attempt.progress.ticks_owed > 0) must(graph.handle(PassTime{}));
}

TEST(Milestones, EachIsPaidForAndOpensItsKindForGood) {
  host::Host<ClassicMode> graph = testing::started<ClassicMode>();
  const auto world = [&graph]() -> const World& { return graph.state().attempt.world(); };
  for (int x = 1; const auto& [kind, price] : kMilestones) {
    EXPECT_THAT(refusal(graph.handle(action::Place{kind, {x, 1}})),
                HasSubstr("cannot be built here"));
    let_pass(graph, (price / 10) - 1);
    EXPECT_THAT(refusal(graph.handle(action::BuyMilestone{})), HasSubstr("not have enough"));
    let_pass(graph, 1);
    must(graph.handle(action::BuyMilestone{}));
    EXPECT_EQ(world().wealth(), 0);

    must(graph.handle(action::Place{kind, {x, 1}}));
    graph = must(testing::loaded<ClassicMode>(testing::saved(graph)));
    EXPECT_EQ(world().network().kind(world().network().find({x++, 1})), kind);
  }
  EXPECT_EQ(world().rules().pieces.size(), kStructSpecs.size() - 2);
  EXPECT_EQ(refusal(graph.handle(action::BuyMilestone{})),
            "You have already unlocked every kind of struct.");
}

// A simulated player places and connects a farm every six seconds, and opens what it can afford.
TEST(Milestones, ASteadyBuilderOpensTheFirstInAMinuteAndWaitsLongerForEach) {
  ClassicSession classic;
  Simulation& simulation = classic.simulation;
  std::vector<std::int64_t> seconds{0};
  for (int x = 5; classic.next_milestone(); x += 5) {
    must(simulation.apply(action::Place{StructKind::Farm, {x, 0}}));
    must(simulation.apply(action::Connect{{{x - 5, 0}, {x, 0}}}));
    for (std::int64_t left = 6; left > 0;) left -= simulation.advance(left);
    if (classic.apply(action::BuyMilestone{})) seconds.push_back(simulation.world().age());
  }
  EXPECT_LE(seconds[1], 60);
  EXPECT_LE(seconds.back(), 3600);
  for (std::size_t i = 2; i < seconds.size(); ++i) {
    const std::int64_t wait = seconds[i] - seconds[i - 1];
    const std::int64_t last_wait = seconds[i - 1] - seconds[i - 2];
    EXPECT_GT(wait, last_wait) << ::testing::PrintToString(seconds);
    EXPECT_LT(wait, 4 * last_wait) << ::testing::PrintToString(seconds);
  }
}

TEST(Milestones, OnThePlainAPumpDoublesTheTilesInItsRange) {
  World world(classic_rules(kMilestones.size()));
  must(world.insert({.structs = {{{20, 0}, StructKind::Farm}}}));
  const Currency alone = world.output(world.network().find({20, 0}));
  must(world.insert(
      {.structs = {{{20, 7}, StructKind::Pump}}}));  // It waters only 20,4, which gets a fifth.
  EXPECT_NEAR(to_units(world.output(world.network().find({20, 0})) - alone), 0.2, 1e-6);
}

TEST(IncomeHistory, IsTheSameHoweverTimeIsCutAndCoversAllOfIt) {
  const auto income_at = [](std::int64_t tick) { return tick / 250; };
  std::vector<Currency> by_ticks;
  std::vector<Currency> by_spans;
  for (std::int64_t tick = 0; tick < 1000; ++tick) {
    record_lifetime_income(by_ticks, tick, tick + 1, income_at(tick));
  }
  for (std::int64_t tick = 0; tick < 1000; tick += 250) {
    record_lifetime_income(by_spans, tick, tick + 250, income_at(tick));
  }
  EXPECT_EQ(by_ticks, by_spans);
  ASSERT_EQ(by_ticks.size(), 63);
  for (int i = 0; i < 63; ++i) EXPECT_EQ(by_ticks[i], income_at(16 * i));
}

}  // namespace
}  // namespace gridbox::graph
