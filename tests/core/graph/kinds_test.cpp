#include <gmock/gmock.h>

#include "graph/level/file.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr auto kWorkshop = R"(command: 3
soil: 100%
pieces: farm relay hub tower trunk pump lens
beacon A: 3
map:
@___^____________A
____^_____________
____^_____~_______
__________________
)";

Game in_workshop(std::string_view script) {
  return after(script, must(read_level(kWorkshop)).start());
}

std::string refusal_of(Game& game, Tile from, Tile to) {
  return refusal(game.apply(action::Connect{{from, to}}));
}

TEST(Kinds, ATowerSendsOverRockButIsNotReachedOverIt) {
  Game game = in_workshop("place tower 2 0\nplace relay 6 0\nplace relay 8 0");
  EXPECT_THAT(refusal_of(game, {6, 0}, {2, 0}), HasSubstr("rock"));
  EXPECT_THAT(refusal_of(game, {2, 0}, {8, 0}), HasSubstr("out of range"));
  EXPECT_TRUE(game.apply(action::Connect{{{2, 0}, {6, 0}}}));
}

TEST(Kinds, ALensReachesFarButOnlyStraightAndNotThroughRock) {
  Game game = in_workshop("place lens 0 3\nplace relay 16 3\nplace relay 1 2\nplace lens 1 0");
  EXPECT_THAT(refusal_of(game, {0, 3}, {1, 2}), HasSubstr("row or its column"));
  EXPECT_THAT(refusal_of(game, {1, 0}, {17, 0}), HasSubstr("rock"));
  EXPECT_TRUE(game.apply(action::Connect{{{0, 3}, {16, 3}}}));
}

TEST(Kinds, ATrunkPaysThreeOrNothing) {
  Game game =
      in_workshop("place trunk 2 0\nplace hub 3 3\nconnect 0 0 2 0\nconnect 2 0 3 3\ntick 6");
  const World& world = game.world();
  std::vector<Currency> received;
  for (int tick = 0; tick < 6; ++tick) {
    const Currency before = world.record_of(world.network().find({3, 3})).balance;
    game.advance(1);
    received.push_back((world.record_of(world.network().find({3, 3})).balance - before) / kOne);
  }
  EXPECT_THAT(received, ::testing::UnorderedElementsAre(0, 0, 0, 0, 3, 3));
  EXPECT_DOUBLE_EQ(game.steady().intake(world.network().find({3, 3})), 1);
}

TEST(Kinds, APumpStandsByWaterAndMakesSoilOnlyWhileItIsBuilt) {
  Game game = in_workshop("");
  EXPECT_EQ(refusal(game.apply(action::Place{Kind::Pump, {8, 2}})),
            "a Pump must stand beside water");
  must(game.apply(action::Paste{{.structs = {{{12, 1}, Kind::Farm}}}}));
  const auto output = [&game] { return game.world().output(game.world().network().find({12, 1})); };
  must(game.apply(action::Place{Kind::Pump, {11, 1}}));
  EXPECT_EQ(output(), 0);
  game.alter([](World& world) { world.finish_building(); });
  const Currency watered = output();
  EXPECT_GT(watered, 10 * kOne);

  const World reloaded =
      must(World::restore(0, must(unpack(pack(game.world().snapshot()))), in_workshop("").world()));
  EXPECT_EQ(reloaded.output(reloaded.network().find({12, 1})), watered);
  must(game.apply(action::Undo{}));
  EXPECT_EQ(output(), 0);
  must(game.apply(action::Redo{}));
  EXPECT_EQ(output(), watered);
}

TEST(Moving, KeepsTheConnectionsThatStillReachAndIsOneStepToUndo) {
  Game game =
      in_workshop("place relay 3 3\nplace hub 9 3\nconnect 0 0 3 3\nconnect 3 3 9 3\ntick 9");
  const Patch before = contents(game.world());
  EXPECT_EQ(must(game.apply(action::Relocate{{3, 3}, {1, 3}})).connections, 1);
  EXPECT_THAT(contents(game.world()).connections,
              ::testing::ElementsAre(Connection{{0, 0}, {1, 3}}));
  EXPECT_EQ(game.world().building(), 0);
  const Patch moved = contents(game.world());

  must(game.apply(action::Undo{}));
  EXPECT_EQ(contents(game.world()), before);
  must(game.apply(action::Redo{}));
  EXPECT_EQ(contents(game.world()), moved);
}

TEST(Moving, BeyondItsOwnReachAStructMustBePaidForAgain) {
  Game game = in_workshop("place farm 2 0\nconnect 0 0 2 0\ntick 9");
  must(game.apply(action::Relocate{{2, 0}, {6, 0}}));
  EXPECT_EQ(game.world().building(), 1);
  must(game.apply(action::Undo{}));
  EXPECT_EQ(game.world().building(), 0);
}

TEST(Moving, ARefusalChangesNothing) {
  Game game = in_workshop("place relay 2 0\nconnect 0 0 2 0");
  const Patch before = contents(game.world());
  EXPECT_THAT(refusal(game.apply(action::Relocate{{2, 0}, {4, 0}})), HasSubstr("rock"));
  EXPECT_THAT(refusal(game.apply(action::Relocate{{2, 0}, {0, 0}})), HasSubstr("in the way"));
  EXPECT_THAT(refusal(game.apply(action::Relocate{{0, 0}, {1, 1}})), HasSubstr("cannot be moved"));
  EXPECT_THAT(refusal(game.apply(action::Relocate{{1, 0}, {1, 1}})), HasSubstr("no struct"));
  EXPECT_EQ(contents(game.world()), before);
}

TEST(Moving, UndoBringsBackNoCurrencyThatWasSpent) {
  Game game = in_workshop(
      "place relay 2 0\nconnect 0 0 2 0\ntick 15\ndisconnect 0 0 2 0\n"
      "place hub 3 3\nconnect 2 0 3 3");
  must(game.apply(action::Relocate{{2, 0}, {2, 1}}));
  while (game.world().age() < 40) game.advance(1);
  const double wealth = game.world().wealth();
  must(game.apply(action::Undo{}));
  EXPECT_EQ(game.world().wealth(), wealth);
}

}  // namespace
}  // namespace gridbox::graph
