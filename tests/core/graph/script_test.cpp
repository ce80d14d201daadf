#include <gmock/gmock.h>

#include "graph/worlds.hpp"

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
  EXPECT_THAT(
      run_script(script, simulation),
      ElementsAre(FieldsAre(HasSubstr("1000000 tiles"), 1), FieldsAre(HasSubstr("no struct"), 2),
                  FieldsAre(HasSubstr("4000000000 ticks"), 3)));
  EXPECT_EQ(simulation.world().age(), 2);
}

}  // namespace
}  // namespace gridbox::graph
