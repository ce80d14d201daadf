// The gestures that build, connect and move in the campaign and Frontier.

#include "graph/handling.hpp"

#include "graph/campaign/levels.hpp"

namespace gridbox::graph {
namespace {

TEST_F(GraphHandling, ADragToAnEmptyTileBuildsThereConnectedAsOneStep) {
  const Subgraph before = layout();
  press({5, 0}, /*is_touch=*/true);
  move({8, 3});
  EXPECT_EQ(must(look().edit_preview).cost, 4);
  EXPECT_EQ(must(look().carried).kind, StructKind::Relay);
  ASSERT_EQ(drawn(ShapeType::DraggedConnection).size(), 1);
  EXPECT_EQ(drawn(ShapeType::DraggedConnection).front().value, 1);
  EXPECT_EQ(drawn(ShapeType::PlacementPreview).size(), 1);
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(without(layout(), before), (Subgraph{.structs = {unbuilt(StructKind::Relay, {8, 3})},
                                                 .connections = {{{5, 0}, {8, 3}}}}));
  must(send(session, action::Undo{}));
  EXPECT_EQ(layout(), before);
}

TEST_F(GraphHandling, ADragThatOvershootsALittleBuildsAtTheEdgeOfTheReach) {
  drag({0, 0}, {10.6, 1}, /*is_touch=*/true);
  EXPECT_EQ(last_event(session).tile, (Tile{10, 0}));
  const Subgraph before = layout();
  EXPECT_THAT(refusal(graph::drag(session, {0, 0}, {12, 6}, /*is_touch=*/true)),
              ::testing::HasSubstr("too far"));
  EXPECT_EQ(layout(), before);
}

TEST_F(GraphHandling, APieceIsNotMovedOffATileThatWasPlainlyMeant) {
  open(must(read_level("beacon A: 1\npieces: relay\nmap:\n@~__________A\n____~________\n")));
  const auto refusal_at = [this](Point end) {
    return refusal(graph::drag(session, {0, 0}, end, /*is_touch=*/true));
  };
  EXPECT_THAT(refusal_at({11.1, 0}), ::testing::HasSubstr("too far"));
  EXPECT_THAT(refusal_at({4, 1.1}), ::testing::HasSubstr("water"));
  EXPECT_THAT(refusal_at({1, 0}), ::testing::HasSubstr("water"));
  EXPECT_EQ(session.world().cost(), 0);
  drag({0, 0}, {4.45, 1}, /*is_touch=*/true);
  EXPECT_EQ(last_event(session).tile, (Tile{5, 1}));
}

TEST_F(GraphHandling, TheRockThatBlocksALineIsMarkedUntilTheNextPress) {
  open(must(read_level("beacon A: 1\npieces: relay\nmap:\n@^__\n____\n__A_\n")));
  press({0, 0}, /*is_touch=*/true);
  move({2, 2});
  ASSERT_EQ(drawn(ShapeType::BlockingRock).size(), 1);
  EXPECT_EQ(drawn(ShapeType::BlockingRock).front().ax, session.controls.camera.to_screen({1, 0}).x);
  EXPECT_THAT(refusal(send(session, input::PointerUp{})), ::testing::HasSubstr("rock"));
  EXPECT_EQ(drawn(ShapeType::BlockingRock).size(), 1);
  press({0, 2}, /*is_touch=*/true);
  EXPECT_THAT(drawn(ShapeType::BlockingRock), ::testing::IsEmpty());
}

TEST_F(GraphHandling, ADragFromEmptyGroundPansOnlyAMapThatDoesNotFit) {
  Camera& camera = session.controls.camera;
  EXPECT_THAT(refusal(graph::drag(session, {3, 4}, {1, 3}, /*is_touch=*/true)),
              ::testing::HasSubstr("from a building"));
  EXPECT_EQ(camera.center, Point{});
  camera.zoom = 40;
  drag({3, 4}, {1, 3}, /*is_touch=*/true);
  EXPECT_EQ(camera.center, (Point{2, 1}));
}

TEST_F(GraphHandling, ADragBackToItsStartDoesNothing) {
  const Subgraph before = layout();
  press({5, 0}, /*is_touch=*/true);
  move({8, 3});
  move({5.3, 0});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(layout(), before);
  EXPECT_FALSE(look().query);
}

TEST_F(GraphHandling, ATapThatSlipsOffAStructBuildsNothing) {
  drag({5, 0}, {5, 13 * kPixel}, /*is_touch=*/true);
  EXPECT_EQ(must(look().query).tile, (Tile{5, 0}));
  EXPECT_EQ(session.world().cost(), 2);
}

TEST_F(GraphHandling, TouchesBesideAStructMeanTheTileThatTheyAreOn) {
  const Point beside{12 + (8 * kPixel), 0};  // Beacon A is on 13,0.
  tap(beside);
  EXPECT_EQ(last_event(session).type, EventType::Placed);
  must(send(session, action::Undo{}));
  drag({5, 0}, beside, /*is_touch=*/true);
  EXPECT_EQ(last_event(session).type, EventType::Placed);
  must(send(session, action::Undo{}));
  must(send(session, input::SetTool{Tool::Chain}));
  drag({5, 0}, beside, /*is_touch=*/true);
  EXPECT_NE(session.world().network().find({12, 0}), kNoStruct);
}

TEST_F(GraphHandling, TwoTapsConnectAndTheFirstShowsTheChoices) {
  must(send(session, action::Place{StructKind::Relay, {9, 3}}));
  tap({5, 0});
  EXPECT_TRUE(look().tap_connects);
  EXPECT_THAT(tap_targets(session), ::testing::ElementsAre(Tile{9, 3}));
  EXPECT_EQ(drawn(ShapeType::TapSource).size(), 1);
  tap({9, 3});
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Connected, .connections = 1, .tile = {9, 3}, .from = {5, 0}}));
  EXPECT_FALSE(look().query);
}

TEST_F(GraphHandling, AFirstTapIsCancelledWithoutALineOrAStruct) {
  must(send(session, action::Place{StructKind::Relay, {9, 3}}));
  const Subgraph before = layout();
  for (const Point second : {Point{5, 0}, Point{3, 4}}) {
    tap({5, 0});
    tap(second);
    EXPECT_FALSE(look().query);
  }
  // The second half of a double tap on the ground does not build either.
  must(send(session, input::PointerDown{session.controls.camera.to_screen({3, 4}), true, true}));
  must(send(session, input::PointerUp{}));

  tap({5, 0});
  tap({13, 0});  // The beacon is out of reach, so this asks why it is dark.
  EXPECT_TRUE(look().diagnosis);
  EXPECT_FALSE(look().tap_connects);
  must(send(session, input::SetPiece{StructKind::Farm}));
  EXPECT_FALSE(look().query);
  EXPECT_EQ(layout(), before);
}

TEST_F(GraphHandling, AHoldLiftsAStructAndTheDragThenMovesIt) {
  hold({5, 0});
  EXPECT_TRUE(must(look().carried).is_moved);
  move({6, 0});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Moved, .structs = 1, .kind = StructKind::Relay, .tile = {6, 0}}));

  hold({6, 0});
  move({13, 0});  // A lifted struct is never connected, even if it is dropped on another.
  EXPECT_THAT(refusal(send(session, input::PointerUp{})), ::testing::HasSubstr("in the way"));
}

TEST_F(GraphHandling, AMoveSaysBeforehandThatTheStructMustBeBuiltAgain) {
  must(send(session, PassTime{5}));
  hold({5, 0});
  move({8, 3});
  EXPECT_FALSE(must(look().carried).loses_balance);
  move({13, 5});
  EXPECT_TRUE(must(look().carried).loses_balance);
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(last_event(session).type, EventType::Severed);
  EXPECT_EQ(session.world().building(), 1);
}

TEST_F(GraphHandling, AHoldThatOnlyTremblesIsATap) {
  const Subgraph before = layout();
  hold({5 + (8 * kPixel), 0});
  move({5 + (14 * kPixel), 0});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(must(look().query).tile, (Tile{5, 0}));
  EXPECT_EQ(layout(), before);
}

TEST_F(GraphHandling, AHoldOnTheCommandNodeStillDragsALine) {
  hold({0, 0});
  move({3, 3});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(last_event(session).type, EventType::Placed);
}

TEST_F(GraphHandling, AHubIsMovedBesideABeaconAndNotConnectedToIt) {
  open(campaign_levels()[level_number("the-islet").value_or(0) - 1].read());
  must(send(session, action::Place{StructKind::Hub, {3, -12}}));
  hold({3, -12});
  move({2, -13 - (6 * kPixel)});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(layout(), (Subgraph{.structs = {unbuilt(StructKind::Hub, {2, -13})}}));
}

TEST_F(GraphHandling, TheKeyboardMovesAndBuildsConnected) {
  session.controls.cursor.emplace(Tile{5, 0});
  const auto type = [this](std::initializer_list<Input> inputs) {
    for (const Input& input : inputs) must(send(session, input));
  };
  type({input::LiftAtCursor{}, input::MoveCursor{{1, 1}}, input::PressCursor{}});
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Moved, .structs = 1, .kind = StructKind::Relay, .tile = {6, 1}}));
  type({input::PressCursor{}, input::MoveCursor{{2, 2}}, input::PressCursor{}});
  EXPECT_THAT(layout().connections, ::testing::Contains(Connection{{6, 1}, {8, 3}}));
}

TEST_F(GraphHandling, SmallTilesAreMagnifiedUnderADraggingFinger) {
  for (const double zoom : {20.0, 13.0}) {
    session.controls.camera.zoom = zoom;
    press({5, 0}, /*is_touch=*/true);
    EXPECT_THAT(drawn(ShapeType::Magnifier), ::testing::IsEmpty());
    move({8, 3});
    EXPECT_EQ(drawn(ShapeType::Magnifier).size(), zoom < 20 ? 1 : 0);
    must(send(session, input::PointerCancel{}));
  }
}

TEST_F(GraphHandling, ADragScrollsTheViewAsFarAsTheMapsEdge) {
  session.controls.camera = {.center = {5, 3}, .zoom = 40, .screen = {300, 300}};
  must(send(session, input::ScrollDuringDrag{{-10, 0}}));
  EXPECT_EQ(session.controls.camera.center, (Point{5, 3}));
  press({5, 0}, /*is_touch=*/true);
  move({8, 3});
  for (int i = 0; i < 50; ++i) must(send(session, input::ScrollDuringDrag{{-10, 0}}));
  EXPECT_NEAR(session.controls.camera.to_screen({13.5, 0}).x, 300, 10);
}

}  // namespace
}  // namespace gridbox::graph
