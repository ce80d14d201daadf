// How touch, the mouse and the keyboard act in a level.

#include <gmock/gmock.h>

#include "graph/campaign/levels.hpp"
#include "graph/level/level_file.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

class GraphHandling : public ::testing::Test {
protected:
  static constexpr double kPixel = 1.0 / 20;

  void SetUp() override {
    std::string file = "beacon A: 1\npieces: relay farm\nmap:\n@____________A\n";
    for (int row = 0; row < 6; ++row) file += "......________\n";
    open(must(read_level(file)));
    must(send(session, action::Place{StructKind::Relay, {5, 0}}));
    must(send(session, action::Connect{{{}, {5, 0}}}));
  }

  void open(const Level& level) {
    session = LevelSession(level);
    session.controls.camera = {.zoom = 1 / kPixel, .screen = {800, 600}};
  }

  void press(Point at, bool is_touch) {
    must(send(session, input::PointerDown{session.controls.camera.to_screen(at), is_touch}));
  }
  void move(Point to) {
    must(send(session, input::PointerMove{session.controls.camera.to_screen(to)}));
  }

  void drag(Point from, Point to, bool is_touch) { must(graph::drag(session, from, to, is_touch)); }

  [[nodiscard]] SessionView look() const { return session_view(session); }

  [[nodiscard]] std::vector<Shape> drawn(ShapeType type) const {
    std::vector<Shape> shapes = compose(session).shapes;
    std::erase_if(shapes, [type](const Shape& it) { return it.type != static_cast<float>(type); });
    return shapes;
  }

  LevelSession session;
};

TEST_F(GraphHandling, ADragToAnEmptyTileMovesTheStructIfOnlyByOne) {
  drag({5, 0}, {6, 0}, /*is_touch=*/true);
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Moved, .structs = 1, .kind = StructKind::Relay, .tile = {6, 0}}));
  drag({6, 0}, {11, 3}, /*is_touch=*/false);
  EXPECT_EQ(last_event(session), (Event{.type = EventType::Severed,
                                        .structs = 1,
                                        .connections = 1,
                                        .kind = StructKind::Relay,
                                        .tile = {11, 3}}));
  EXPECT_EQ(session.log.messages.back().topic, EventType::Severed);
  EXPECT_EQ(refusal(graph::drag(session, {0, 0}, {2, 2}, /*is_touch=*/false)),
            "A line must end on a building. Click the ground to add one.");
  drag({11, 3}, {11, 3 + (11 * kPixel)}, /*is_touch=*/true);
  EXPECT_EQ(must(look().query).tile, (Tile{11, 3}));
}

TEST_F(GraphHandling, TheKeyboardMovesAStructToo) {
  session.controls.cursor.emplace(Tile{5, 0});
  for (const Input& input : std::initializer_list<Input>{
           input::PressCursor{}, input::MoveCursor{{1, 1}}, input::PressCursor{}}) {
    must(send(session, input));
  }
  EXPECT_EQ(
      last_event(session),
      (Event{.type = EventType::Moved, .structs = 1, .kind = StructKind::Relay, .tile = {6, 1}}));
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
  drag({13, 14 * kPixel}, {13, 14 * kPixel}, /*is_touch=*/true);
  EXPECT_TRUE(look().diagnosis);
  drag({13, 1}, {13, 1}, /*is_touch=*/true);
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
