#include <gmock/gmock.h>

#include "graph/worlds.hpp"
#include "graph_scenes.hpp"

namespace gridbox::graph {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;

TEST(Script, EverySpellingReadsAlike) {
  const Subgraph expected = contents(after("place farm -3 0\nconnect 0 0 -3 0\ntick 9").world());
  for (const char* text : {
           "\ufeffPLACE Farm -3 0\r\n\r\nConnect 0 0 -3 0 # pay\r\ntick\t9\r\n",
           "My first farm\n\nplace,farm,-3,0,\nconnect,0,0,-3,0\ntick,9.0,,,",
           "place farm (−3, +0)\nconnect 0,0 -3,0\ntick 4\ntick 0\ntick 5",
       }) {
    EXPECT_EQ(contents(after(text).world()), expected) << text;
  }
}

TEST(Script, ALineThatCannotBeReadIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"plase farm 1 1\ntick 1", "1: \"plase\" is not a command"},
      {"tick 1\nhello\ntick 1", "2: \"hello\" is not a command"},
      {"hello", "1: \"hello\" is not a command"},
      {"place farm 1", "1: the command should be \"place KIND X Y\""},
      {"delete 1 2 3", "1: the command should be \"delete X Y\""},
      {"place castle 1 1", "1: \"castle\" is not a kind of struct"},
      {"query 1.5 1", "1: \"1.5\" is not a whole number"},
      {"query 9999999999 1", "1: \"9999999999\" is far off the grid"},
      {"tick 1\nplace farm \x96"
       "3 0",
       "UTF-8"},
      {"tick -1", "1: the number of ticks cannot be negative"},
      {"tick 99999999999999999999", "is not a whole number"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(refusal(read_script(text)), HasSubstr(message));
  }
}

TEST(Script, WhatIsPastALimitIsRefusedAndTheRunGoesOn) {
  Simulation simulation;
  const Script script = must(read_script(
      "place farm 1000001 0\nconnect -999999999 0 999999999 0\ntick 4000000001\ntick 2"));
  EXPECT_THAT(run_script(script, simulation),
              ElementsAre(FieldsAre(testing::says(HasSubstr("1000000 squares")), 1),
                          FieldsAre(testing::says(HasSubstr("no building")), 2),
                          FieldsAre(testing::says(HasSubstr("4000000000 ticks")), 3)));
  EXPECT_EQ(simulation.world().age(), 2);
}

/// Plays a random script one plain tick at a time, and returns that script. Its structs are crowded
/// and of every kind, so that many can pay only now and then.
Script play_random_script(Random& random, Simulation& simulation, int steps) {
  Script script;
  const int radius = 2 + random.below(6);
  const auto any_tile = [&] {
    return Tile{random.below((2 * radius) + 1) - radius, random.below((2 * radius) + 1) - radius};
  };
  const auto any_action = [&]() -> Action {
    const std::vector<StructKind>& pieces = simulation.world().rules().pieces;
    const Subgraph all = simulation.world().snapshot();
    const auto any_of = [&](const auto& items) { return items[random.below(items.size())]; };
    const int dice = random.below(100);
    if (dice < 22) return action::Place{any_of(pieces), any_tile()};
    if (dice < 28) return action::Delete{Area::around(any_of(all.structs).tile, 0)};
    if (dice < 40 && !all.connections.empty()) return action::Disconnect{any_of(all.connections)};
    if (dice == 40) return action::Undo{};
    return action::Connect{{any_of(all.structs).tile, any_of(all.structs).tile}};
  };
  for (int line = 1; line <= steps; ++line) {
    if (random.below(3) == 0) {
      const int ticks = random.below(random.below(10) == 0 ? 200 : 7);
      for (int tick = 0; tick < ticks; ++tick) simulation.advance(1);
      script.steps.push_back({line, Script::Tick{ticks}});
    } else {
      const Action action = any_action();
      static_cast<void>(simulation.apply(action));
      script.steps.push_back({line, action});
    }
  }
  return script;
}

TEST(Script, GivesTheSameWorldAsPlainTicks) {
  for (int seed = 0; seed < 60; ++seed) {
    using enum StructKind;
    World start(
        {.soil_percent = seed % 2 == 0 ? 100 : 5, .pieces = {Farm, Farm, Relay, Hub, Trunk}});
    start.add_beacon({1, 1}, 3 * kUnit / 2);
    Random random(seed);
    Simulation plain(start);
    Simulation scripted(start);
    run_script(play_random_script(random, plain, 400), scripted);
    ASSERT_EQ(contents(scripted.world()), contents(plain.world())) << seed;
    ASSERT_EQ(scripted.world().age(), plain.world().age());
    ASSERT_EQ(scripted.world().income(), plain.world().income());
  }
}

TEST(Script, GivesTheSameWorldWhenItFallsBackToPlainTicks) {
  World start;
  must(start.insert(scenes::cascade(400)));
  const Simulation scripted = after("tick 2000\ndelete 12 12\ntick 6\ntick 2000", start);
  for (int tick = 0; tick < 4006; ++tick) {
    if (tick == 2000) must(start.extract({.structs = {{.tile = {12, 12}}}}));
    start.advance(1);
  }
  EXPECT_EQ(contents(scripted.world()), contents(start));
}

}  // namespace
}  // namespace gridbox::graph
