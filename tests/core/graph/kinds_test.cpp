#include <gmock/gmock.h>

#include "graph/level/level_file.hpp"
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

Simulation in_workshop(std::string_view script) {
  return after(script, must(read_level(kWorkshop)).start());
}

std::string refusal_of(Simulation& simulation, Tile from, Tile to) {
  return refusal(simulation.apply(action::Connect{{from, to}}));
}

TEST(Kinds, ATowerSendsOverRockButIsNotReachedOverIt) {
  Simulation simulation = in_workshop("place tower 2 0\nplace relay 6 0\nplace relay 8 0");
  EXPECT_THAT(refusal_of(simulation, {6, 0}, {2, 0}), HasSubstr("rock"));
  EXPECT_THAT(refusal_of(simulation, {2, 0}, {8, 0}), HasSubstr("too far"));
  EXPECT_TRUE(simulation.apply(action::Connect{{{2, 0}, {6, 0}}}));
}

TEST(Kinds, ALensReachesFarButOnlyStraightAndNotThroughRock) {
  Simulation simulation =
      in_workshop("place lens 0 3\nplace relay 16 3\nplace relay 1 2\nplace lens 1 0");
  EXPECT_THAT(refusal_of(simulation, {0, 3}, {1, 2}), HasSubstr("only sends straight"));
  EXPECT_THAT(refusal_of(simulation, {1, 0}, {17, 0}), HasSubstr("rock"));
  EXPECT_TRUE(simulation.apply(action::Connect{{{0, 3}, {16, 3}}}));
}

TEST(Kinds, ATrunkPaysThreeOrNothing) {
  Simulation simulation =
      in_workshop("place trunk 2 0\nplace hub 3 3\nconnect 0 0 2 0\nconnect 2 0 3 3\ntick 6");
  const World& world = simulation.world();
  std::vector<Currency> received;
  for (int tick = 0; tick < 6; ++tick) {
    const Currency before = world.placed_struct(world.network().find({3, 3})).balance;
    simulation.advance(1);
    received.push_back((world.placed_struct(world.network().find({3, 3})).balance - before) /
                       kUnit);
  }
  EXPECT_THAT(received, ::testing::UnorderedElementsAre(0, 0, 0, 0, 3, 3));
  EXPECT_DOUBLE_EQ(simulation.steady().inflow(world.network().find({3, 3})), 1);
}

TEST(Kinds, APumpStandsByWaterAndMakesSoilOnlyWhileItIsBuilt) {
  Simulation simulation = in_workshop("");
  EXPECT_EQ(refusal(simulation.apply(action::Place{StructKind::Pump, {8, 2}})),
            "A pump must stand next to water.");
  must(simulation.apply(action::Paste{{.structs = {{{12, 1}, StructKind::Farm}}}}));
  const auto output = [&simulation] {
    return simulation.world().output(simulation.world().network().find({12, 1}));
  };
  must(simulation.apply(action::Place{StructKind::Pump, {11, 1}}));
  EXPECT_EQ(output(), 0);
  simulation.change_world([](World& world) { world.finish_building(); });
  const Currency watered = output();
  EXPECT_GT(watered, 10 * kUnit);

  const World reloaded =
      must(World::restore(0, must(decode_subgraph(encode_subgraph(simulation.world().snapshot()))),
                          in_workshop("").world()));
  EXPECT_EQ(reloaded.output(reloaded.network().find({12, 1})), watered);
  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(output(), 0);
  must(simulation.apply(action::Redo{}));
  EXPECT_EQ(output(), watered);
}

TEST(Moving, KeepsTheConnectionsThatStillReachAndIsOneStepToUndo) {
  Simulation simulation =
      in_workshop("place relay 3 3\nplace hub 9 3\nconnect 0 0 3 3\nconnect 3 3 9 3\ntick 9");
  const Subgraph before = contents(simulation.world());
  EXPECT_EQ(must(simulation.apply(action::MoveStruct{{3, 3}, {1, 3}})).at(0).connections, 1);
  EXPECT_THAT(contents(simulation.world()).connections,
              ::testing::ElementsAre(Connection{{0, 0}, {1, 3}}));
  EXPECT_EQ(simulation.world().building(), 0);
  const Subgraph moved = contents(simulation.world());

  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(contents(simulation.world()), before);
  must(simulation.apply(action::Redo{}));
  EXPECT_EQ(contents(simulation.world()), moved);
}

TEST(Moving, BeyondItsOwnReachAStructMustBePaidForAgain) {
  Simulation simulation = in_workshop("place farm 2 0\nconnect 0 0 2 0\ntick 9");
  must(simulation.apply(action::MoveStruct{{2, 0}, {6, 0}}));
  EXPECT_EQ(simulation.world().building(), 1);
  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(simulation.world().building(), 0);
}

TEST(Moving, ARefusalChangesNothing) {
  Simulation simulation = in_workshop("place relay 2 0\nconnect 0 0 2 0");
  const Subgraph before = contents(simulation.world());
  EXPECT_THAT(refusal(simulation.apply(action::MoveStruct{{2, 0}, {4, 0}})), HasSubstr("rock"));
  EXPECT_THAT(refusal(simulation.apply(action::MoveStruct{{2, 0}, {0, 0}})),
              HasSubstr("in the way"));
  EXPECT_THAT(refusal(simulation.apply(action::MoveStruct{{0, 0}, {1, 1}})),
              HasSubstr("only move buildings"));
  EXPECT_THAT(refusal(simulation.apply(action::MoveStruct{{1, 0}, {1, 1}})),
              HasSubstr("no building"));
  EXPECT_EQ(contents(simulation.world()), before);
}

TEST(Moving, UndoBringsBackNoCurrencyThatWasSpent) {
  Simulation simulation = in_workshop(
      "place relay 2 0\nconnect 0 0 2 0\ntick 15\ndisconnect 0 0 2 0\n"
      "place hub 3 3\nconnect 2 0 3 3");
  must(simulation.apply(action::MoveStruct{{2, 0}, {2, 1}}));
  while (simulation.world().age() < 40) simulation.advance(1);
  const double wealth = simulation.world().wealth();
  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(simulation.world().wealth(), wealth);
}

}  // namespace
}  // namespace gridbox::graph
