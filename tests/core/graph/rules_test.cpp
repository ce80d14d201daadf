#include <gmock/gmock.h>

#include "graph/world/yield_forecast.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr const char* kOneFarm = "place farm 3 0\nconnect 0 0 3 0\ntick 10\n";

double currency_at(const Simulation& simulation, Tile tile) {
  return to_units(simulation.world().currency(simulation.world().network().find(tile)));
}

TEST(Rules, AFarmIsPaidForAndProducesFromTheNextTick) {
  Simulation simulation = after("place farm 3 0\nconnect 0 0 3 0\ntick 5");
  const StructId farm = simulation.world().network().find({3, 0});
  EXPECT_EQ(simulation.world().progress(farm),
            4);  // The Command Node had nothing on the first tick.
  simulation.advance(1);
  EXPECT_TRUE(simulation.world().is_active(farm));
  EXPECT_EQ(currency_at(simulation, {3, 0}), 0);
  simulation.advance(1);
  EXPECT_NEAR(currency_at(simulation, {3, 0}), 1 + 26.0532, 1e-4);
}

TEST(Rules, AStructPaysAllItsConnectionsOrNone) {
  World world;
  const Subgraph network{{{{20, 0}, StructKind::Farm, (2 * kUnit) - 1},
                          unbuilt(StructKind::Farm, {21, 0}),
                          unbuilt(StructKind::Farm, {22, 0})},
                         {{{20, 0}, {21, 0}}, {{20, 0}, {22, 0}}}};
  must(world.insert(network));
  const auto received = [&world] {
    return std::pair{world.progress(world.network().find({21, 0})),
                     world.progress(world.network().find({22, 0}))};
  };
  world.advance(1);
  EXPECT_EQ(received(), std::pair(0, 0));
  world.advance(1);
  EXPECT_EQ(received(), std::pair(1, 1));
}

TEST(Rules, EachRefusalNamesItsCause) {
  Simulation simulation = after("place farm 6 8\nplace farm 7 8\nplace farm 3 0\nconnect 0 0 6 8");
  const Subgraph before = contents(simulation.world());
  const std::vector<std::pair<Action, std::string>> cases{
      {action::Place{StructKind::Farm, {3, 0}}, "building is in the way"},
      {action::Place{StructKind::Command, {1, 1}}, "cannot be built"},
      {action::Place{StructKind::Farm, {kMaxCoordinate + 1, 0}}, "The map ends"},
      {action::Connect{{{0, 0}, {7, 8}}}, "too far"},
      {action::Connect{{{0, 0}, {0, 0}}}, "itself"},
      {action::Connect{{{0, 0}, {6, 8}}}, "already connected"},
      {action::Connect{{{6, 8}, {0, 0}}}, "the other way"},
      {action::Connect{{{0, 0}, {1, 1}}}, "no building"},
      {action::Disconnect{{{6, 8}, {0, 0}}}, "no line"},
      {action::Disconnect{{{9, 9}, {8, 8}}}, "no line"},
      {action::Delete{Area::around({0, 0}, 1)}, "only remove buildings"},
      {action::Delete{Area::around({9, 9}, 0)}, "no building"},
      {action::Redo{}, "nothing to redo"},
  };
  for (const auto& [action, reason] : cases) {
    EXPECT_THAT(refusal(simulation.apply(action)), HasSubstr(reason));
  }
  EXPECT_EQ(contents(simulation.world()), before);
  EXPECT_TRUE(simulation.apply(action::Place{StructKind::Farm, {-kMaxCoordinate, kMaxCoordinate}}));
}

TEST(Rules, APatchGoesInWholeOrNotAtAll) {
  World world = after(kOneFarm).world();
  const World before = world;
  const Subgraph subgraph{{{{4, 0}, StructKind::Farm, 0}}, {{{3, 0}, {4, 0}}, {{4, 0}, {3, 0}}}};
  EXPECT_FALSE(world.insert(subgraph));
  EXPECT_EQ(contents(world), contents(before));
  EXPECT_EQ(world.income(), before.income());
}

TEST(Rules, AWorldRunsToItsLastTickWithoutOverflow) {
  Simulation simulation = after(std::string(kOneFarm) + "tick 3999999990");
  EXPECT_NEAR(currency_at(simulation, {3, 0}) / kMaxTicks, 27.0532, 1e-4);
  EXPECT_THAT(english(run_script(must(read_script("tick 1")), simulation).at(0).message),
              HasSubstr("4000000000 ticks"));
}

TEST(Undo, RestoresABulkDeletionWithItsConnectionsAndMintsNothing) {
  Simulation simulation = after(
      std::string(kOneFarm) +
      "place farm 5 0\nplace farm 5 2\nconnect 3 0 5 0\nconnect 5 0 5 2\nconnect 5 2 3 0\ntick 3");
  const Subgraph before = contents(simulation.world());
  const Event deleted = must(simulation.apply(action::Delete{Area::around({}, 9)})).at(0);
  EXPECT_EQ(std::pair(deleted.structs, deleted.connections), std::pair(3, 4));

  simulation.advance(5);
  must(simulation.apply(action::Undo{}));
  Subgraph expected = before;
  expected.structs.front().balance += 50 * kUnit;  // Only the Command Node was there to earn.
  EXPECT_EQ(contents(simulation.world()), expected);
  EXPECT_EQ(simulation.world().age(), 18);

  must(simulation.apply(action::Redo{}));
  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(contents(simulation.world()), expected);
}

TEST(Undo, RedoingAPlacementBringsBackTheFarmAsItWas) {
  Simulation simulation = after(kOneFarm);
  const Subgraph before = contents(simulation.world());
  for (const Action& action :
       {Action(action::Undo{}), {action::Undo{}}, {action::Redo{}}, {action::Redo{}}}) {
    must(simulation.apply(action));
  }
  EXPECT_EQ(contents(simulation.world()), before);
}

TEST(Query, EndsWithItsStructAndDoesNotPassToTheNext) {
  const Simulation simulation = after("place farm 3 0\nquery 3 0\ndelete 3 0\nplace farm 4 0");
  EXPECT_EQ(simulation.queried(), kNoStruct);
}

TEST(YieldForecast, IsWhatThenHappens) {
  World world = after(std::string(kOneFarm) + "place farm 3 3\nconnect 0 0 3 3\ntick 10").world();
  const YieldForecast forecast = forecast_yield(world, StructKind::Farm, {5, 1});
  const Currency income = world.income();
  must(world.insert({.structs = {{{5, 1}, StructKind::Farm, 0}}}));
  EXPECT_EQ(world.output(world.network().find({5, 1})), forecast.makes);
  EXPECT_EQ(world.income(), income + forecast.makes - forecast.takes);
  EXPECT_EQ(forecast.losses.size(), 2);
}

}  // namespace
}  // namespace gridbox::graph
