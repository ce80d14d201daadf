#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "graph/play/camera.hpp"
#include "graph/world/patch.hpp"

namespace gridbox::graph {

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
    /// A row of tiles that the ghost would work, water or aim at, from `a` to `b`.
    Covered,
    /// What the beacon at `a` would get after the edit, in `b.x`. `value` is 1 if that is enough.
    Prospect,
    /// Where a hint says to look: within `value` tiles of `a`.
    Region,
    /// The beacon at `a` has a share `value` of its time left, which is `b.x` ticks.
    Timer,
  };

  float type = 0;
  float ax = 0;
  float ay = 0;
  float bx = 0;
  float by = 0;
  float value = 0;
  float extra = 0;
};

/// The shapes of one frame, as they are gathered.
class Sheet {
public:
  explicit Sheet(const Camera& camera) : camera_(&camera) {}

  /// With a margin, as a shape may reach beyond its tile.
  [[nodiscard]] Area visible() const { return camera_->visible().grown(1); }

  Shape& add(Shape::Type type, Tile a, Tile b = {}, double value = 0) {
    const Point from = camera_->to_screen(center_of(a));
    const Point to = camera_->to_screen(center_of(b));
    return shapes_.emplace_back(Shape{.type = static_cast<float>(type),
                                      .ax = static_cast<float>(from.x),
                                      .ay = static_cast<float>(from.y),
                                      .bx = static_cast<float>(to.x),
                                      .by = static_cast<float>(to.y),
                                      .value = static_cast<float>(value)});
  }

  /// The tiles of an area that pass a test, a run of a row to each shape.
  void add_rows(Shape::Type type, const Area& area, auto passes) {
    for (int y = area.low.y; y <= area.high.y; ++y) {
      for (int x = area.low.x; x <= area.high.x; ++x) {
        const int first = x;
        while (x <= area.high.x && passes(Tile{.x = x, .y = y})) ++x;
        if (x > first) add(type, {.x = first, .y = y}, {.x = x - 1, .y = y});
      }
    }
  }

  /// Structs and connections that are not there yet. `fits(record)` says whether a struct could be.
  void add_planned(const Patch& patch, auto fits) {
    for (const auto& [from, to] : patch.connections) {
      if (visible().meets(Area::between(from, to))) add(Shape::Type::PlannedLine, from, to);
    }
    for (const StructRecord& record : patch.structs) {
      if (!visible().contains(record.tile)) continue;
      add(Shape::Type::Plan, record.tile, {}, fits(record) ? 1 : 0).bx =
          static_cast<float>(record.kind);
    }
  }

  [[nodiscard]] std::vector<Shape> take() && { return std::move(shapes_); }

private:
  const Camera* camera_;
  std::vector<Shape> shapes_;
};

}  // namespace gridbox::graph
