// Refusals are returned errors, events come from the rules, and the log is made from the events.

#include <gmock/gmock.h>

#include "graph/frontier/players.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using enum EventType;

template <class Mode>
void expect_refusal_to_change_nothing() {
  host::Host<Mode> graph = testing::started<Mode>();
  const std::string before = testing::saved(graph);
  EXPECT_EQ(refusal(graph.handle(action::Delete{})), "the Command Node cannot be deleted");
  EXPECT_EQ(refusal(graph.handle(action::Undo{})), "there is nothing to undo");
  EXPECT_EQ(refusal(graph.handle(input::CopySelection{})), "select some structs first");
  EXPECT_EQ(testing::saved(graph), before);
}

TEST(Refusals, AreErrorsThatChangeNothingInEveryMode) {
  expect_refusal_to_change_nothing<ClassicMode>();
  expect_refusal_to_change_nothing<CampaignMode>();
  expect_refusal_to_change_nothing<FrontierMode>();
}

TEST(Refusals, ReachTheLogOnlyWhenThePageSendsThem) {
  ClassicSession session = classic_with({});
  EXPECT_FALSE(session.apply(action::Delete{}));
  EXPECT_TRUE(session.log.messages.empty());
  EXPECT_FALSE(send(session, action::Delete{}));
  EXPECT_THAT(session.log.messages,
              ElementsAre(FieldsAre(1, Refused, "The Command Node cannot be deleted.")));
}

TEST(Refusals, ASimulatedPlayerGetsThemFromTheRulesAndNotFromTheLog) {
  FrontierSession session(FrontierRun::start({.seed = 3}));
  session.log.add(Refused, "an earlier refusal");
  const Subgraph one_farm{.structs = {unbuilt(StructKind::Farm, {1, 0})}};
  EXPECT_TRUE(rebuild(session, one_farm));

  Subgraph two_farms = one_farm;
  two_farms.structs.push_back(unbuilt(StructKind::Farm, {2, 0}));
  EXPECT_THAT(refusal(rebuild(session, two_farms)), HasSubstr("no Farm is left"));
  EXPECT_EQ(session.log.messages.size(), 1);
}

TEST(Events, EachEditSaysWhatItDidAndTheLogSaysTheSame) {
  ClassicSession session = classic_with({});
  const Subgraph copy{.structs = {unbuilt(StructKind::Farm, {0, 3})}};
  const std::vector<std::tuple<Action, EventType, std::string>> cases{
      {action::Place{StructKind::Farm, {3, 0}}, Placed, "Placed the Farm at 3,0."},
      {action::Connect{{{}, {3, 0}}}, Connected, "Connected 0,0 to 3,0."},
      {action::MoveStruct{{3, 0}, {4, 0}}, Moved, "Moved a Farm to 4,0."},
      {action::MoveStruct{{4, 0}, {14, 0}}, Severed,
       "Moved a Farm to 14,0, out of reach of 1 connection."},
      {action::LayChain{StructKind::Farm, {}, {-12, 0}}, Laid, "Laid 2 structs and 2 connections."},
      {action::Undo{}, Removed, "Removed 2 structs and 2 connections."},
      {action::Redo{}, Restored, "Brought back 2 structs and 2 connections."},
      {action::Paste{copy}, Pasted, "Pasted 1 struct."}};
  for (const auto& [action, type, text] : cases) {
    EXPECT_THAT(types_of(must(send(session, action))), ElementsAre(type));
    EXPECT_EQ(session.log.messages.back().topic, type);
    EXPECT_EQ(last_message(session), text);
  }
  EXPECT_TRUE(must(send(session, action::Query{{14, 0}})).empty());
}

/// The log merges a repeated sentence and keeps only the latest 30. The events must do neither.
TEST(Events, AreAllReportedEvenWhenTheLogMergesThem) {
  host::Host<FrontierMode> graph = testing::started<FrontierMode>();
  must(graph.handle(action::NewRun{3, true}));
  const Events events = must(graph.handle(PassTime{119})).events;
  const std::vector<Tile>& sites = graph.state().attempt.run.map.sites;
  ASSERT_THAT(types_of(events), ElementsAre(Appeared, Appeared));
  EXPECT_EQ(events[0].tile, sites[1]);
  EXPECT_EQ(events[1].tile, sites[2]);
  EXPECT_EQ(graph.state().attempt.log.messages.size(), 1);
}

TEST(Events, TimeReportsWhatWasBuiltAndTheWin) {
  LevelSession session(must(read_level("beacon A: 1\npieces: relay\nmap:\n@____________A")));
  must(send(session, action::LayChain{StructKind::Relay, {}, {13, 0}}));
  const Events events = must(send(session, PassTime{20}));
  ASSERT_THAT(types_of(events), ElementsAre(Built, Lit));
  EXPECT_EQ(events[0].structs, 1);
  EXPECT_EQ(last_message(session), "Every beacon is lit.");
  EXPECT_TRUE(must(send(session, PassTime{20})).empty());
}

}  // namespace
}  // namespace gridbox::graph
