// What Frontier's map, card and review show of a run.

#include "graph/frontier_play.hpp"
#include "graph/scene/shapes.hpp"

namespace gridbox::graph {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::FieldsAre;

std::vector<ShapeType> overlays_of(const FrontierSession& session) {
  ShapeList shapes(session.controls.camera);
  session.draw_overlays(shapes);
  std::vector<ShapeType> types;
  for (const Shape& shape : shapes.all()) types.push_back(static_cast<ShapeType>(shape.type));
  return types;
}

TEST_F(FrontierPlay, ACountdownShowsOnlyWhileTimeRunsDown) {
  using enum ShapeType;
  EXPECT_THAT(overlays_of(session()), ElementsAre(Arrival));
  act(PassTime{schedule::kSecondsOfWelcome + 2});
  EXPECT_THAT(overlays_of(session()), ElementsAre(NextBeacon, Countdown, Arrival));
  act(action::Connect{{{}, run().map.sites[0]}});
  act(PassTime{1});
  EXPECT_GT(run().strain[0], 0);
  EXPECT_THAT(overlays_of(session()), ElementsAre(NextBeacon, Arrival));
}

TEST_F(FrontierPlay, TheFirstAlertIsTheBeaconThatIsAboutToEndTheRun) {
  act(action::Connect{{{}, run().map.sites[0]}});
  act(PassTime{40});
  act(action::Disconnect{{{}, run().map.sites[0]}});
  act(PassTime{5});
  const std::vector<BeaconAlert> alerts = look().run.alerts;
  EXPECT_EQ(alerts.at(0).tile, run().map.sites[1]);
  EXPECT_EQ(alerts.at(0).seconds_left, 25);
  EXPECT_EQ(alerts.at(1).tile, run().map.sites[0]);
}

TEST_F(FrontierPlay, TheViewWidensUnlessThePlayerHasZoomedOrIsDragging) {
  act(action::NewRun{3, true});
  must(graph.handle(input::ResizeViewport{{374, 420}}));
  const auto zoom_later = [this] {
    while (run().tick < 400) {
      if (const auto offer = run().offer()) act(action::TakeGrant{offer->front()});
      act(PassTime{1});
    }
    return session().controls.camera.zoom;
  };
  const host::Host<FrontierMode> start = graph;
  const double first = session().controls.camera.zoom;
  EXPECT_GT(first, 25);
  EXPECT_LT(zoom_later(), 0.8 * first);
  const Area visible = session().controls.camera.visible();
  for (const BeaconView& it : look().beacons) EXPECT_TRUE(visible.contains(it.tile));

  graph = start;
  must(graph.handle(input::PanCamera{{30, 0}}));
  EXPECT_LT(zoom_later(), 0.8 * first);
  graph = start;
  must(graph.handle(input::ZoomCamera{{100, 100}, 2}));
  EXPECT_EQ(zoom_later(), 2 * first);
  graph = start;
  must(graph.handle(input::PointerDown{session().controls.camera.to_screen({}), true}));
  EXPECT_EQ(zoom_later(), first);
}

TEST_F(FrontierPlay, AnAlertTellsNewsFromAFaultAndSaysWhatTheBeaconNeeds) {
  using enum BeaconAlert::Need;
  using enum BeaconAlert::News;
  const Tile first = run().map.sites[0];
  const auto alert_with = [&](BeaconAlert::Need need, BeaconAlert::News news) {
    return Contains(FieldsAre(first, need, news, ::testing::_));
  };
  EXPECT_THAT(look().run.alerts, alert_with(Connection, Appeared));
  act(action::Connect{{{}, first}});
  EXPECT_THAT(look().run.alerts, alert_with(Time, Appeared));
  act(PassTime{30});
  act(action::Disconnect{{{}, first}});
  EXPECT_THAT(look().run.alerts, alert_with(Connection, None));
}

TEST(FrontierAlerts, ABeaconThatOutgrowsItsLineAsksForAnother) {
  FrontierRun start = FrontierRun::start({.seed = 3});
  start.burns = {15};
  Frontier frontier{.attempt = FrontierSession(start)};
  must(frontier.attempt.apply(action::Connect{{{}, start.map.sites[0]}}));
  EXPECT_EQ(frontier_view(frontier, 0).run.alerts.at(0).need, BeaconAlert::Need::Line);

  // Four lines share the Command Node's 3, so none of them is full.
  for (const Tile tile : {Tile{1, 0}, Tile{0, 1}, Tile{1, 1}}) {
    must(frontier.attempt.apply(action::Place{StructKind::Relay, tile}));
    must(frontier.attempt.apply(action::Connect{{{}, tile}}));
  }
  EXPECT_EQ(frontier_view(frontier, 0).run.alerts.at(0).need, BeaconAlert::Need::More);
}

TEST_F(FrontierPlay, AReviewSaysToRemoveSomethingOnlyIfTheMapMarksIt) {
  const Connection to_relay{{}, {1, 0}};
  const Connection to_beacon{{}, run().map.sites[0]};
  const PlacedStruct relay = unbuilt(StructKind::Relay, {1, 0});
  act(action::Place{relay.kind, relay.tile});
  act(action::Connect{to_relay});
  act(PassTime{100});
  act(action::ShowRescue{true});
  const auto review = [this](const Subgraph& network) {
    act(action::Answer{RescuePlan{.network = network}});
    const bool is_red = std::ranges::count(overlays_of(session()), ShapeType::DeleteArea) > 0;
    return std::pair(must(look().run.rescue).removes, is_red);
  };
  EXPECT_THAT(review({.structs = {relay}, .connections = {to_relay, to_beacon}}),
              FieldsAre(false, false));
  EXPECT_THAT(review({.connections = {to_beacon}}), FieldsAre(true, true));
}

}  // namespace
}  // namespace gridbox::graph
