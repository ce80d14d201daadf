#include "graph/scene/scene.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "graph/worlds.hpp"
#include "graph_scenes.hpp"

namespace gridbox::graph {
namespace {

std::ptrdiff_t count(const Scene& scene, ShapeType type) {
  return std::ranges::count(scene.shapes, static_cast<float>(type), &Shape::type);
}

TEST(Scene, DrawsLessAsMoreComesIntoView) {
  World world;
  must(world.insert(scenes::lattice(4900)));
  ClassicSession session = classic_with(Simulation(world), {{150, 150}, 32, {1440, 900}});

  const Scene close = compose(session);
  EXPECT_EQ(close.detail, DetailLevel::Full);
  EXPECT_LT(count(close, ShapeType::Struct), 120);
  session.controls.camera.zoom = 8;
  EXPECT_EQ(compose(session).detail, DetailLevel::Sketch);

  for (const double zoom : {2.0, 0.7, Camera::kMinZoom}) {
    session.controls.camera.zoom = zoom;
    const Scene far = compose(session);
    EXPECT_EQ(count(far, ShapeType::Struct), 0);
    const auto add = [](int sum, GroundImage::Cell cell) { return sum + cell.structs; };
    EXPECT_EQ(std::accumulate(far.cells.begin(), far.cells.end(), 0, add), 4901);
  }
}

TEST(Scene, ShowsANewStructsReachAndThenTheLineThatHoldsPowerBack) {
  LevelSession session(campaign_levels()[4].read());
  session.controls.camera.screen = {390, 500};
  session.controls.center(session.control_options());
  const Tile shore{-7, -3};
  must(send(session, action::Place{StructKind::Relay, shore}));
  EXPECT_EQ(count(compose(session), ShapeType::ReachRing), 1);

  must(send(session, action::Connect{{{}, shore}}));
  EXPECT_EQ(count(compose(session), ShapeType::ReachRing), 0);
  EXPECT_EQ(count(compose(session), ShapeType::FullLine), 1);
}

TEST(Scene, TellsThePainterWhatALineCanCarryAndWhenToLightTheWholeMap) {
  LevelSession session(must(read_level("command: 3\npieces: trunk\nbeacon A: 1\nmap:\n@_A")));
  session.controls.camera.screen = {390, 500};
  session.controls.center(session.control_options());
  must(send(session, action::Place{StructKind::Trunk, {1, 0}}));
  must(send(session, action::Connect{{{1, 0}, {2, 0}}}));
  const auto is_line = [](Shape it) { return it.type == code_of(ShapeType::Connection); };
  const Scene scene = compose(session);
  EXPECT_EQ(std::ranges::find_if(scene.shapes, is_line)->value, 3);
  EXPECT_FALSE(frame_of(session).is_all_lit);

  must(send(session, action::Connect{{{}, {1, 0}}}));
  must(session.apply(PassTime{.ticks = 30}));
  EXPECT_TRUE(frame_of(session).is_all_lit);
}

TEST(Scene, DrawsAConnectionWhoseEndsAreBothOffScreen) {
  const ClassicSession session =
      classic_with(after("place farm 10 0\nconnect 0 0 10 0"), {{5, 0}, 120, {300, 300}});
  const Scene scene = compose(session);
  EXPECT_EQ(count(scene, ShapeType::Connection), 1);
  EXPECT_EQ(count(scene, ShapeType::Struct), 0);
}

}  // namespace
}  // namespace gridbox::graph
