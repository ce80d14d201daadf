#pragma once

#include <cstdint>
#include <vector>

#include "common/message.hpp"
#include "graph/controls/camera.hpp"
#include "graph/world/subgraph.hpp"

namespace gridbox::graph {

/// The kinds of `Shape`. Each says what the numbers of such a shape mean.
enum class ShapeType : std::uint8_t {
  /// A row of tiles from `a` to `b` that a dragged connection can reach.
  InRange,
  /// A cause of the queried beacon being dark: a connection from `a` to `b`, or a struct if `a`
  /// equals `b`.
  DiagnosisMark,
  /// A connection from `a` to `b`. `extra` is its rate, or -1 if flow is hidden. `value` is its
  /// `RelationToQueried` in Classic, and elsewhere the most that it can carry.
  Connection,
  /// A struct at `a`. `value` is its build progress from 0 to 1, `bx` its kind and `by` its
  /// output. `extra` is 1 if it cannot always pay.
  Struct,
  /// A beacon at `a`. `value` is 1 if it is lit, `bx` is its burn and `by` its supply. `extra` is
  /// its letter, where 1 is A and 0 is none.
  Beacon,
  /// The selection box, from `a` to `b`.
  Selection,
  /// The marker on the queried struct at `a`.
  Queried,
  /// The struct that a click would place at `a`. `value` is its range, `bx` its output and `by`
  /// its kind.
  PlacementPreview,
  /// A struct at `a` that a paste, a chain or a hint would add. `value` is 1 if it can be placed,
  /// and `bx` is its kind.
  PlannedStruct,
  /// A connection from `a` to `b` that a paste, a chain or a hint would add.
  PlannedLine,
  /// The farm at `a` would lose `value` of its output to the previewed struct.
  OutputLoss,
  /// A connection that is being dragged from `a` to `b`. `value` is 1 if the rules allow it.
  DraggedConnection,
  /// The tiles from `a` to `b`, whose structs are about to be deleted.
  DeleteArea,
  /// A connection from `a` to `b` that is about to be removed.
  DeleteLine,
  /// A ring that tells the player to click at `a`, or to end a drag there.
  GuideRing,
  /// A dotted line that tells the player to drag from `a` to `b`.
  GuideDrag,
  /// The keyboard cursor at `a`. `b` is the tile of its first press, or equals `a`.
  Cursor,
  /// A row of tiles from `a` to `b` that the previewed struct would farm, water or reach.
  WorkArea,
  /// The beacon at `a` would get `bx` after the previewed edit. `value` is 1 if that is enough.
  SupplyPreview,
  /// The circle that a hint points to, with its centre at `a` and a radius of `value` tiles.
  HintRegion,
  /// The countdown of the beacon at `a`. `value` is the fraction of its time that is left, and
  /// `bx` the seconds.
  Countdown,
  /// A row of tiles from `a` to `b` that the struct that was just used can reach.
  ReachRow,
  /// The circle of that struct's range, with its centre at `a` and a radius of `value` tiles.
  ReachRing,
  /// A connection from `a` to `b` whose sender has more than it can carry.
  FullLine,
  /// The struct at `a`, from which a tap on another struct would start a connection.
  TapSource,
  /// A struct at `a` that such a tap can connect to.
  TapTarget,
  /// The struct at `a` has been lifted, and is being moved.
  Lifted,
  /// A magnified view of the map around a finger. `bx` and `by` are the finger's position.
  Magnifier,
  /// The area of a Frontier event, with its centre at `a` and a radius of `value` tiles. `bx` is
  /// its `MapEventKind`, and `extra` is 1 once it has begun. `by` is the fraction that is left of
  /// its
  /// warning, or of its duration.
  EventArea,
  /// A new or grown beacon at `a` that waits for power, before its countdown begins.
  Arrival,
  /// The site at `a` of the beacon that appears next. `value` is how far it is built, from 0 to 1.
  NextBeacon,
  /// The square of rock at `a` that blocks a line that is being dragged, or was just refused.
  BlockingRock,
};

/// One item for the page to draw, with two points `a` and `b` in CSS pixels. The type says what the
/// other numbers mean. `web/graph/map/frame.ts` reads these structs directly from memory.
struct Shape {
  float type = 0;
  float ax = 0;
  float ay = 0;
  float bx = 0;
  float by = 0;
  float value = 0;
  float extra = 0;
};
BOOST_DESCRIBE_ENUM(ShapeType, InRange, DiagnosisMark, Connection, Struct, Beacon, Selection,
                    Queried, PlacementPreview, PlannedStruct, PlannedLine, OutputLoss,
                    DraggedConnection, DeleteArea, DeleteLine, GuideRing, GuideDrag, Cursor,
                    WorkArea, SupplyPreview, HintRegion, Countdown, ReachRow, ReachRing, FullLine,
                    TapSource, TapTarget, Lifted, Magnifier, EventArea, Arrival, NextBeacon,
                    BlockingRock)

/// Returns the number that stands for an enum value in a shape.
[[nodiscard]] constexpr double code_of(auto value) { return std::to_underlying(value); }

/// Collects the shapes of one frame, and converts their tiles to screen positions.
class ShapeList {
public:
  explicit ShapeList(const Camera& camera) : camera_(&camera) {}

  /// Returns the visible tiles plus a margin of one, because a shape may extend beyond its tile.
  [[nodiscard]] Area visible() const { return camera_->visible().grown(1); }

  /// Adds a shape that is at one tile. The type says what the numbers mean.
  void add_at(ShapeType type, Tile a, double value = 0, Point b = {}, double extra = 0) {
    const Point at = camera_->to_screen(center_of(a));
    shapes_.push_back({.type = static_cast<float>(type),
                       .ax = static_cast<float>(at.x),
                       .ay = static_cast<float>(at.y),
                       .bx = static_cast<float>(b.x),
                       .by = static_cast<float>(b.y),
                       .value = static_cast<float>(value),
                       .extra = static_cast<float>(extra)});
  }

  /// Adds a shape that reaches from one tile to another.
  void add(ShapeType type, Tile a, Tile b, double value = 0, double extra = 0) {
    add_at(type, a, value, camera_->to_screen(center_of(b)), extra);
  }

  /// Covers the tiles of an area that pass a test, with one shape for each horizontal run of them.
  void add_rows(ShapeType type, const Area& area, auto passes) {
    for (int y = area.low.y; y <= area.high.y; ++y) {
      for (int x = area.low.x; x <= area.high.x; ++x) {
        const int first = x;
        while (x <= area.high.x && passes(Tile{.x = x, .y = y})) ++x;
        if (x > first) add(type, {.x = first, .y = y}, {.x = x - 1, .y = y});
      }
    }
  }

  /// Adds the shapes of a subgraph that is not built yet. `fits(placed)` says whether a struct can
  /// be placed.
  void add_planned(const Subgraph& subgraph, auto fits) {
    for (const auto& [from, to] : subgraph.connections) {
      if (visible().overlaps(Area::between(from, to))) add(ShapeType::PlannedLine, from, to);
    }
    for (const PlacedStruct& placed : subgraph.structs) {
      if (!visible().contains(placed.tile)) continue;
      add_at(ShapeType::PlannedStruct, placed.tile, fits(placed) ? 1 : 0,
             {.x = code_of(placed.kind)});
    }
  }

  [[nodiscard]] const std::vector<Shape>& all() const { return shapes_; }

private:
  const Camera* camera_;
  std::vector<Shape> shapes_;
};

}  // namespace gridbox::graph
