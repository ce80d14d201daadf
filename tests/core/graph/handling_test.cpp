// How touch, the mouse and the keyboard act in a level.

#include "graph/handling.hpp"

#include "graph/campaign/levels.hpp"

namespace gridbox::graph {
namespace {

TEST(ClassicHandling, AStructKeepsWhatItHoldsHoweverFarItIsMoved) {
  Simulation simulation = after("place farm 3 0\nconnect 0 0 3 0\ntick 60");
  const double wealth = simulation.world().wealth();
  for (const Action& step : {Action(action::MoveStruct{{3, 0}, {40, 0}}), Action(action::Undo{}),
                             Action(action::Redo{})}) {
    must(simulation.apply(step));
    EXPECT_EQ(simulation.world().wealth(), wealth);
    EXPECT_EQ(simulation.world().building(), 0);
  }
  // Undo brings back no currency that was spent since the move.
  simulation.change_world([](World& world) { world.spend(1000 * kUnit); });
  must(simulation.apply(action::Undo{}));
  EXPECT_EQ(simulation.world().wealth(), wealth - 1000);
}

TEST(ClassicHandling, OnlyASelectedStructIsDragged) {
  ClassicSession session = classic_with(after("place farm 3 0"));
  EXPECT_EQ(refusal(drag(session, {3, 0}, {5, 0}, /*is_touch=*/false)),
            "There is no building there.");
  must(send(session, input::SetTool{Tool::Select}));
  must(drag(session, {3, 0}, {3, 0}, /*is_touch=*/false));
  must(drag(session, {3, 0}, {5, 0}, /*is_touch=*/false));
  EXPECT_EQ(last_event(session), (Event{.type = EventType::Moved, .structs = 1, .tile = {5, 0}}));
}

TEST_F(GraphHandling, AnEditShowsWhatItWouldLightAndCost) {
  move({3, 3});
  EXPECT_EQ(must(look().edit_preview).cost, 4);
  EXPECT_THAT(drawn(ShapeType::SupplyPreview), ::testing::IsEmpty());

  must(send(session, action::MoveStruct{{5, 0}, {7, 0}}));
  press({7, 0}, /*is_touch=*/false);
  move({13, 0});
  EXPECT_EQ(must(look().edit_preview).fed, 1);
  ASSERT_EQ(drawn(ShapeType::SupplyPreview).size(), 1);
  EXPECT_EQ(drawn(ShapeType::SupplyPreview).front().bx, 1);
  EXPECT_EQ(session.world().building(), 1);
}

TEST_F(GraphHandling, AFarmsPreviewShowsTheSoilThatItWouldWork) {
  must(send(session, input::SetPiece{StructKind::Farm}));
  move({9, 3});
  const std::vector<Shape> rows = drawn(ShapeType::WorkArea);
  EXPECT_EQ(rows.size(), 5);
  for (const Shape& row : rows) EXPECT_EQ(session.controls.camera.tile_at({row.ax, row.ay}).x, 5);
}

TEST_F(GraphHandling, AFingerThatRestsBesideAStructStillDragsFromIt) {
  must(send(session, action::Place{StructKind::Relay, {9, 3}}));
  press({5 + (14 * kPixel), 0}, /*is_touch=*/true);
  must(send(session, input::LongPress{}));
  move({9, 3});
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Connected, .connections = 1, .tile = {9, 3}, .from = {5, 0}}));
}

TEST_F(GraphHandling, ATapJustOffABeaconAsksWhyItIsDark) {
  tap({13, -14 * kPixel});
  EXPECT_TRUE(look().diagnosis);
  must(send(session, action::CloseQuery{}));
  tap({13, 1});
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Placed, .structs = 1, .kind = StructKind::Relay, .tile = {13, 1}}));
}

TEST_F(GraphHandling, AClickOnAConnectionMaySlip) {
  must(send(session, input::SetTool{Tool::Delete}));
  drag({2.5, 0}, {2.5 + (7 * kPixel), 0}, /*is_touch=*/false);
  EXPECT_EQ(last_event(session), (Event{.type = EventType::Removed, .connections = 1}));
}

TEST_F(GraphHandling, ALevelCannotBeDraggedOffTheScreen) {
  must(send(session, input::PanCamera{{5000, -9000}}));
  EXPECT_TRUE(session.controls.camera.visible().contains({3, 3}));
}

TEST_F(GraphHandling, WhyMarksWhereThePathBeginsUnfedAndBringsThatIntoView) {
  for (const Currency balance : {-kUnit, Currency{0}}) {
    open(campaign_levels()[5].read());
    const Tile beacon = session.level.puzzle.beacons.front().tile;
    must(send(session, action::Paste{{.structs = {{{8, -4}, StructKind::Relay, balance},
                                                  {{5, -9}, StructKind::Hub, balance}},
                                      .connections = {{{8, -4}, {5, -9}}, {{5, -9}, beacon}}}}));
    session.controls.camera = {.center = center_of(beacon), .zoom = 100, .screen = {300, 300}};
    must(send(session, action::Query{beacon}));
    EXPECT_TRUE(must(look().diagnosis).is_cut_off);
    const std::vector<Shape> marks = drawn(ShapeType::DiagnosisMark);
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(session.controls.camera.tile_at({marks[0].ax, marks[0].ay}), (Tile{8, -4}));
    EXPECT_TRUE(session.controls.camera.visible().contains({8, -4}));

    must(send(session, action::Connect{{{}, {8, -4}}}));
    EXPECT_FALSE(must(look().diagnosis).is_cut_off);
  }
}

}  // namespace
}  // namespace gridbox::graph
