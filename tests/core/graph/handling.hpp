#pragma once

#include <gmock/gmock.h>

#include "graph/level/level_file.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {

/// A small level with tiles of 20 pixels, in which a Relay on 5,0 is connected to the Command Node.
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
  void tap(Point at) { drag(at, at, /*is_touch=*/true); }
  void hold(Point at) {
    press(at, /*is_touch=*/true);
    must(send(session, input::LongPress{}));
    must(send(session, input::PointerHold{}));
  }

  [[nodiscard]] Subgraph layout() const { return player_layout(session.world()); }
  [[nodiscard]] SessionView look() const { return session_view(session); }

  [[nodiscard]] std::vector<Shape> drawn(ShapeType type) const {
    std::vector<Shape> shapes = compose(session).shapes;
    std::erase_if(shapes, [type](const Shape& it) { return it.type != static_cast<float>(type); });
    return shapes;
  }

  LevelSession session;
};

}  // namespace gridbox::graph
