#include "graph/play/classic.hpp"

#include <gmock/gmock.h>

#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

void let_pass(host::Host<GraphGame>& graph, std::int64_t ticks) {
  must(graph.handle(Lapse{ticks}));
  while (graph.state().session.run.ticks_owed > 0) must(graph.handle(Lapse{}));
}

TEST(Milestones, EachIsPaidForAndOpensItsKindForGood) {
  host::Host<GraphGame> graph = testing::started<GraphGame>();
  const auto world = [&graph]() -> const World& { return graph.state().session.run.game.world(); };
  for (int x = 1; const auto& [kind, price] : kMilestones) {
    must(graph.handle(action::Place{kind, {x, 1}}));
    EXPECT_EQ(world().network().find({x, 1}), kNoStruct);
    let_pass(graph, (price / 10) - 1);
    EXPECT_EQ(refusal(graph.handle(action::OpenMilestone{})), words::kTooDear);
    let_pass(graph, 1);
    must(graph.handle(action::OpenMilestone{}));
    EXPECT_EQ(world().wealth(), 0);

    must(graph.handle(action::Place{kind, {x, 1}}));
    graph = must(testing::loaded<GraphGame>(testing::saved(graph)));
    EXPECT_EQ(world().network().kind(world().network().find({x++, 1})), kind);
  }
  EXPECT_EQ(world().setting().pieces.size(), kTraits.size() - 2);
  EXPECT_EQ(refusal(graph.handle(action::OpenMilestone{})), words::kAllOpen);
}

// A simulated player places and connects a farm every six seconds, and opens what it can afford.
TEST(Milestones, ASteadyBuilderOpensTheFirstInAMinuteAndWaitsLongerForEach) {
  Classic classic;
  Game game(classic.start());
  std::vector<std::int64_t> seconds{0};
  for (int x = 5; classic.next(); x += 5) {
    must(game.apply(action::Place{Kind::Farm, {x, 0}}));
    must(game.apply(action::Connect{{{x - 5, 0}, {x, 0}}}));
    for (std::int64_t left = 6; left > 0;) left -= game.advance(left);
    if (classic.open_next(game)) seconds.push_back(game.world().age());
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
  World world = Classic{kMilestones.size()}.start();
  must(world.insert({.structs = {{{20, 0}, Kind::Farm}}}));
  const Currency alone = world.output(world.network().find({20, 0}));
  must(world.insert(
      {.structs = {{{20, 7}, Kind::Pump}}}));  // It waters only 20,4, which gets a fifth.
  EXPECT_NEAR(to_units(world.output(world.network().find({20, 0})) - alone), 0.2, 1e-6);
}

TEST(IncomeHistory, IsTheSameHoweverTimeIsCutAndCoversAllOfIt) {
  const auto income_at = [](std::int64_t tick) { return tick / 250; };
  IncomeHistory by_ticks;
  IncomeHistory by_spans;
  for (std::int64_t tick = 0; tick < 1000; ++tick) by_ticks.record(tick, tick + 1, income_at(tick));
  for (std::int64_t tick = 0; tick < 1000; tick += 250) {
    by_spans.record(tick, tick + 250, income_at(tick));
  }
  EXPECT_EQ(by_ticks.samples, by_spans.samples);
  ASSERT_EQ(by_ticks.samples.size(), 63);
  for (int i = 0; i < 63; ++i) EXPECT_EQ(by_ticks.samples[i], income_at(16 * i));

  IncomeHistory of_an_old_save;
  of_an_old_save.record(40, 42, 7);
  EXPECT_THAT(std::span(of_an_old_save.samples).last(3),
              ::testing::ElementsAre(IncomeHistory::kUnknown, 7, 7));
}

}  // namespace
}  // namespace gridbox::graph
