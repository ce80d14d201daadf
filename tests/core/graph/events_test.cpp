// Refusals are returned errors, events come from the rules, and the log is made from the events.

#include <gmock/gmock.h>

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
  EXPECT_EQ(refusal(graph.handle(action::Delete{})),
            "You can only remove buildings that you placed.");
  EXPECT_THAT(refusal(graph.handle(action::Undo{})), HasSubstr("nothing to undo"));
  EXPECT_EQ(refusal(graph.handle(input::CopySelection{})), "Select some buildings first.");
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
              ElementsAre(FieldsAre(1, Refused, "You can only remove buildings that you placed.",
                                    std::nullopt)));
}

TEST(Events, EachEditSaysWhatItDidAndTheLogSaysTheSame) {
  ClassicSession session = classic_with({});
  const Subgraph copy{.structs = {unbuilt(StructKind::Farm, {0, 3})}};
  const std::vector<std::pair<Action, Event>> cases{
      {action::Place{StructKind::Farm, {3, 0}}, {.type = Placed, .structs = 1, .tile = {3, 0}}},
      {action::Connect{{{}, {3, 0}}}, {.type = Connected, .connections = 1, .tile = {3, 0}}},
      {action::MoveStruct{{3, 0}, {4, 0}}, {.type = Moved, .structs = 1, .tile = {4, 0}}},
      {action::MoveStruct{{4, 0}, {14, 0}},
       {.type = Severed, .structs = 1, .connections = 1, .tile = {14, 0}}},
      {action::LayChain{StructKind::Farm, {}, {-12, 0}},
       {.type = Laid, .structs = 2, .connections = 2}},
      {action::Undo{}, {.type = Removed, .structs = 2, .connections = 2}},
      {action::Redo{}, {.type = Restored, .structs = 2, .connections = 2}},
      {action::Paste{copy}, {.type = Pasted, .structs = 1}}};
  for (const auto& [action, event] : cases) {
    EXPECT_THAT(must(send(session, action)), ElementsAre(event));
    EXPECT_EQ(session.log.messages.back().topic, event.type);
    EXPECT_EQ(last_event(session), event);
  }
  EXPECT_TRUE(must(send(session, action::Query{{14, 0}})).empty());
}

TEST(Events, AreAllReportedAndTheLogMergesOnlyExactRepeats) {
  host::Host<FrontierMode> graph = testing::started<FrontierMode>();
  must(graph.handle(action::NewRun{3, true}));
  const Events events = must(graph.handle(PassTime{schedule::arrival_of(2)})).events;
  const std::vector<Tile>& sites = graph.state().attempt.run.map.sites;
  ASSERT_THAT(types_of(events), ElementsAre(Appeared, Appeared));
  EXPECT_EQ(events[0].tile, sites[1]);
  EXPECT_EQ(events[1].tile, sites[2]);

  MessageLog log = graph.state().attempt.log;
  log.add(events[1]);
  log.add_refusal("No.");
  log.add_refusal("No.");
  EXPECT_THAT(log.messages, ElementsAre(FieldsAre(1, Appeared, "", events[0]),
                                        FieldsAre(3, Appeared, "", events[1]),
                                        FieldsAre(5, Refused, "No.", std::nullopt)));
}

TEST(Events, TimeReportsWhatWasBuiltAndTheWin) {
  LevelSession session(must(read_level("beacon A: 1\npieces: relay\nmap:\n@____________A")));
  must(send(session, action::LayChain{StructKind::Relay, {}, {13, 0}}));
  const Events events = must(send(session, PassTime{20}));
  ASSERT_THAT(types_of(events), ElementsAre(Built, Lit));
  EXPECT_EQ(events[0].structs, 1);
  EXPECT_EQ(last_event(session).type, Lit);
  EXPECT_TRUE(must(send(session, PassTime{20})).empty());
}

}  // namespace
}  // namespace gridbox::graph
