#pragma once

// Decides what the map and the minimap show. The page only paints the result.

#include <cstdint>
#include <vector>

#include "graph/scene/shapes.hpp"
#include "graph/session/view.hpp"

namespace gridbox::graph {

/// How much detail the map shows. It drops as more structs come into view, so that a frame of any
/// world takes a bounded time to draw.
enum class DetailLevel : std::uint8_t {
  Full,     ///< Structs have their shapes, and connections are animated.
  Sketch,   ///< Structs are dots, and connections are thin lines.
  Summary,  ///< Only the ground is drawn, tinted by the number of structs on it.
};
BOOST_DESCRIBE_ENUM(DetailLevel, Full, Sketch, Summary)

/// The screen position of the top left corner of a `GroundImage`, and the image's size.
struct GroundLayout : Point {
  Tile first;  ///< The tile in that corner.
  int tiles_per_cell = 1;
  int columns = 0;
  int rows = 0;
};
BOOST_DESCRIBE_STRUCT(GroundLayout, (Point), (first, tiles_per_cell, columns, rows))

/// A low-resolution image of the visible ground. Each cell covers a square of tiles.
struct GroundImage : GroundLayout {
  struct Cell {
    std::uint8_t work = 0;     ///< How hard farms work the soil, where 255 is the maximum.
    std::uint8_t structs = 0;  ///< The number of structs here, up to 255, if they were counted.
    std::uint8_t surface = 0;  ///< The `Surface` plus one, or 0 on Classic's plain.
  };

  std::vector<Cell> cells = {};
};

[[nodiscard]] GroundImage render_ground(const World& world, const Camera& camera,
                                        bool count_structs);

/// Everything to draw in one frame of the map, in the binary form that the page receives.
struct FrameData {
  DetailLevel detail = DetailLevel::Full;
  double zoom = 0;         ///< The width of a tile in CSS pixels.
  std::size_t shapes = 0;  ///< The number of shapes.
  bool is_all_lit = false;
  bool has_farms = false;  ///< Whether farms can be built, so that the kind of ground matters.
  GroundLayout ground;
  std::string data;  ///< The bytes of the shapes, followed by those of the ground's cells.

  /// The enums that `data` stores as numbers. The page gets the list of their names.
  using Codes = mp11::mp_list<ShapeType, StructKind>;
};
BOOST_DESCRIBE_STRUCT(FrameData, (), (detail, zoom, shapes, is_all_lit, has_farms, ground))

/// Builds the frame for a session. It visits only the part of the world that is on the screen.
[[nodiscard]] FrameData frame_of(const Session& session);

/// A small square image of the whole network.
struct MinimapData {
  double side = 0;  ///< The image's width and height in pixels.
  double zoom = 0;  ///< The width of a tile in pixels.
  Point origin;     ///< The world position of the image's top left corner.
  GroundLayout ground;
  std::vector<BeaconView> beacons;
  Area structs;      ///< The bounding box of the structs. The minimap hides while this is in view.
  std::string data;  ///< The bytes of the ground's cells.
};
BOOST_DESCRIBE_STRUCT(MinimapData, (), (side, zoom, origin, ground, beacons, structs))

[[nodiscard]] MinimapData minimap_of(const Session& session);

}  // namespace gridbox::graph
