#pragma once

// The map and the minimap, as the page receives them.

#include "graph/scene/scene.hpp"
#include "graph/view.hpp"

namespace gridbox::graph {

BOOST_DESCRIBE_ENUM(Detail, Full, Sketch, Summary)
BOOST_DESCRIBE_ENUM(Shape::Type, InRange, Blame, Connection, Struct, Beacon, Selection, Queried,
                    Ghost, Plan, PlannedLine, Loss, Cable, DoomedArea, DoomedLine, GuideRing,
                    GuideDrag, Cursor, Covered, Prospect, Region, Timer)

/// Where the picture of the ground goes on the screen.
struct GroundPlace : Point {
  int tiles_per_cell = 1;
  int columns = 0;
  int rows = 0;
};
BOOST_DESCRIBE_STRUCT(GroundPlace, (Point), (tiles_per_cell, columns, rows))

[[nodiscard]] inline GroundPlace place_of(const Ground& ground, const Camera& camera) {
  return {camera.to_screen({.x = ground.corner.x - 0.5, .y = ground.corner.y - 0.5}),
          ground.tiles_per_cell, ground.columns, ground.rows};
}

struct FrameData {
  Detail detail = Detail::Full;
  double zoom = 0;  ///< CSS pixels a tile.
  std::size_t shapes = 0;
  GroundPlace ground;
  std::string data;  ///< The shapes, and then the ground's cells.

  /// The enums that `data` holds by number.
  using Codes = mp11::mp_list<Shape::Type, Kind>;
};
BOOST_DESCRIBE_STRUCT(FrameData, (), (detail, zoom, shapes, ground))

/// A square of `side` pixels, whose top left is `origin` in the world.
struct MinimapData {
  double side = 0;
  double zoom = 0;
  Point origin;
  GroundPlace ground;
  std::vector<BeaconView> beacons;
  Area structs;
  std::string data;  ///< The ground's cells.
};
BOOST_DESCRIBE_STRUCT(MinimapData, (), (side, zoom, origin, ground, beacons, structs))

}  // namespace gridbox::graph
