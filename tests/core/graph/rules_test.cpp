#include <gmock/gmock.h>

#include "graph/world/forecast.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr const char* kOneFarm = "place farm 3 0\nconnect 0 0 3 0\ntick 10\n";

double currency_at(const Game& game, Tile tile) {
  return to_units(game.world().currency(game.world().network().find(tile)));
}

TEST(Rules, AFarmIsPaidForAndProducesFromTheNextTick) {
  Game game = after("place farm 3 0\nconnect 0 0 3 0\ntick 5");
  const StructId farm = game.world().network().find({3, 0});
  EXPECT_EQ(game.world().progress(farm), 4);  // The Command Node had nothing on the first tick.
  game.advance(1);
  EXPECT_TRUE(game.world().is_active(farm));
  EXPECT_EQ(currency_at(game, {3, 0}), 0);
  game.advance(1);
  EXPECT_NEAR(currency_at(game, {3, 0}), 1 + 26.0532, 1e-4);
}

TEST(Rules, AStructPaysAllItsConnectionsOrNone) {
  World world;
  const Patch network{{{{20, 0}, Kind::Farm, (2 * kOne) - 1},
                       unbuilt(Kind::Farm, {21, 0}),
                       unbuilt(Kind::Farm, {22, 0})},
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
  Game game = after("place farm 6 8\nplace farm 7 8\nplace farm 3 0\nconnect 0 0 6 8");
  const Patch before = contents(game.world());
  const std::vector<std::pair<Action, std::string>> cases{
      {action::Place{Kind::Farm, {3, 0}}, "the Farm at 3,0 is in the way"},
      {action::Place{Kind::Command, {1, 1}}, "a Command Node cannot be built"},
      {action::Place{Kind::Farm, {kMaxCoordinate + 1, 0}}, "off the grid"},
      {action::Connect{{{0, 0}, {7, 8}}}, "7,8 is out of range"},
      {action::Connect{{{0, 0}, {0, 0}}}, "itself"},
      {action::Connect{{{0, 0}, {6, 8}}}, "already sends"},
      {action::Connect{{{6, 8}, {0, 0}}}, "both ways"},
      {action::Connect{{{0, 0}, {1, 1}}}, "no struct at 1,1"},
      {action::Disconnect{{{6, 8}, {0, 0}}}, "no connection from 6,8 to 0,0"},
      {action::Disconnect{{{9, 9}, {8, 8}}}, "no connection"},
      {action::Delete{Area::around({0, 0}, 1)}, "the Command Node cannot be deleted"},
      {action::Delete{Area::around({9, 9}, 0)}, "no struct at 9,9"},
      {action::Redo{}, "nothing to redo"},
  };
  for (const auto& [action, reason] : cases) {
    EXPECT_THAT(refusal(game.apply(action)), HasSubstr(reason));
  }
  EXPECT_EQ(contents(game.world()), before);
  EXPECT_TRUE(game.apply(action::Place{Kind::Farm, {-kMaxCoordinate, kMaxCoordinate}}));
}

TEST(Rules, APatchGoesInWholeOrNotAtAll) {
  World world = after(kOneFarm).world();
  const World before = world;
  const Patch patch{{{{4, 0}, Kind::Farm, 0}}, {{{3, 0}, {4, 0}}, {{4, 0}, {3, 0}}}};
  EXPECT_FALSE(world.insert(patch));
  EXPECT_EQ(contents(world), contents(before));
  EXPECT_EQ(world.income(), before.income());
}

TEST(Rules, AWorldRunsToItsLastTickWithoutOverflow) {
  const Game game = after(std::string(kOneFarm) + "tick 3999999990");
  EXPECT_NEAR(currency_at(game, {3, 0}) / kMaxTicks, 27.0532, 1e-4);
  EXPECT_THAT(refusal(game.check_ticks(1)), HasSubstr("4000000000 ticks"));
}

TEST(Undo, RestoresABulkDeletionWithItsConnectionsAndMintsNothing) {
  Game game = after(
      std::string(kOneFarm) +
      "place farm 5 0\nplace farm 5 2\nconnect 3 0 5 0\nconnect 5 0 5 2\nconnect 5 2 3 0\ntick 3");
  const Patch before = contents(game.world());
  const Game::Outcome deleted = must(game.apply(action::Delete{Area::around({}, 9)}));
  EXPECT_EQ(std::pair(deleted.structs, deleted.connections),
            (std::pair<std::size_t, std::size_t>{3, 4}));

  game.advance(5);
  must(game.apply(action::Undo{}));
  Patch expected = before;
  expected.structs.front().balance += 50 * kOne;  // Only the Command Node was there to earn.
  EXPECT_EQ(contents(game.world()), expected);
  EXPECT_EQ(game.world().age(), 18);

  must(game.apply(action::Redo{}));
  must(game.apply(action::Undo{}));
  EXPECT_EQ(contents(game.world()), expected);
}

TEST(Undo, RedoingAPlacementBringsBackTheFarmAsItWas) {
  Game game = after(kOneFarm);
  const Patch before = contents(game.world());
  for (const Action& action :
       {Action(action::Undo{}), {action::Undo{}}, {action::Redo{}}, {action::Redo{}}}) {
    must(game.apply(action));
  }
  EXPECT_EQ(contents(game.world()), before);
}

TEST(Query, EndsWithItsStructAndDoesNotPassToTheNext) {
  const Game game = after("place farm 3 0\nquery 3 0\ndelete 3 0\nplace farm 4 0");
  EXPECT_EQ(game.queried(), kNoStruct);
}

TEST(Forecast, IsWhatThenHappens) {
  World world = after(std::string(kOneFarm) + "place farm 3 3\nconnect 0 0 3 3\ntick 10").world();
  const Forecast outlook = forecast(world, Kind::Farm, {5, 1});
  const Currency income = world.income();
  must(world.insert({.structs = {{{5, 1}, Kind::Farm, 0}}}));
  EXPECT_EQ(world.output(world.network().find({5, 1})), outlook.makes);
  EXPECT_EQ(world.income(), income + outlook.makes - outlook.takes);
  EXPECT_EQ(outlook.losses.size(), 2);
}

}  // namespace
}  // namespace gridbox::graph
