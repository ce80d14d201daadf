#pragma once

#include <cstdint>
#include <vector>

#include "graph/play/session.hpp"

namespace gridbox::graph {

/// How much of the network is drawn. It falls as the count of structs on the screen rises, which
/// bounds the cost of a frame in any world.
enum class Detail : std::uint8_t {
  Full,     ///< Circles, and connections with their marks.
  Sketch,   ///< Dots and hairlines.
  Summary,  ///< Only the ground, tinted by how many structs stand on it.
};

/// One thing to draw, in CSS pixels. `web/graph/map/frame.ts` reads these in place.
struct Shape {
  enum class Type : std::uint8_t {
    /// A row of tiles that a drag can reach, from `a` to `b`.
    InRange,
    /// What keeps the queried beacon dark: a connection from `a` to `b`, or a struct at both.
    Blame,
    /// From `a` to `b`. `value` is its `Relation`. `extra` is what it carries, or -1 if not shown.
    Connection,
    /// At `a`. `value` is its build progress, `b` its `Kind` and output, `extra` 1 if it is
    /// starved.
    Struct,
    /// At `a`. `value` is 1 if it is lit, `b` its burn and steady supply, `extra` its letter
    /// from 1.
    Beacon,
    /// Tiles from `a` to `b`.
    Selection,
    /// At `a`.
    Queried,
    /// A struct that could be placed at `a`. `value` is its range, and `b` its output and `Kind`.
    Ghost,
    /// One of many structs about to be built, at `a`. `value` is 1 if it fits, and `b.x` its
    /// `Kind`.
    Plan,
    /// From `a` to `b`.
    PlannedLine,
    /// What the ghost would take from the struct at `a`, in `value`.
    Loss,
    /// A connection being dragged from `a` to `b`. `value` is 1 if it is allowed.
    Cable,
    /// Tiles that are about to be cleared, from `a` to `b`.
    DoomedArea,
    /// A connection that is about to be removed.
    DoomedLine,
    /// At `a`.
    GuideRing,
    /// From `a` to `b`.
    GuideDrag,
    /// The keyboard's, at `a`. `b` is its anchor, or else the same.
    Cursor,
  };

  float type = 0;
  float ax = 0;
  float ay = 0;
  float bx = 0;
  float by = 0;
  float value = 0;
  float extra = 0;
};

/// The soil under the screen as a small picture, with a square of tiles to each cell.
struct Ground {
  struct Cell {
    std::uint8_t tended = 0;   ///< 255 where the tile gives all that it can.
    std::uint8_t structs = 0;  ///< In a summary, how many stand here, up to 255.
    std::uint8_t surface = 0;  ///< One more than its `Surface`, or 0 on Classic's plain.
  };

  Tile corner;
  int tiles_per_cell = 1;
  int columns = 0;
  int rows = 0;
  std::vector<Cell> cells;
};

struct Scene {
  Detail detail = Detail::Full;
  Ground ground;
  std::vector<Shape> shapes;
};

/// Chooses what to draw. Nothing outside the screen is visited.
[[nodiscard]] Scene compose(const Session& session);

/// The whole network as a small picture, and the camera that it is seen through.
struct Minimap {
  Camera camera;
  Ground ground;
  Area structs;  ///< While all of this is on the screen, there is no need for a minimap.
};

[[nodiscard]] Minimap overview(const Session& session);

[[nodiscard]] Ground survey(const World& world, const Camera& camera, bool count_structs);

}  // namespace gridbox::graph
