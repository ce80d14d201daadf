#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/world/tile.hpp"

namespace gridbox::graph {

/// A position, either on the screen in CSS pixels, or in the world in tiles. In the world, the
/// centre of a tile has integer coordinates.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

[[nodiscard]] inline double distance(Point a, Point b) {
  return std::sqrt(((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)));
}

[[nodiscard]] constexpr Point center_of(Tile tile) {
  return {.x = static_cast<double>(tile.x), .y = static_cast<double>(tile.y)};
}

[[nodiscard]] constexpr Point middle_of(const Area& area) {
  return {.x = (area.low.x + area.high.x) / 2.0, .y = (area.low.y + area.high.y) / 2.0};
}

/// Maps between the world and the screen.
struct Camera {
  static constexpr double kMinZoom = 0.25;
  static constexpr double kMaxZoom = 120;
  /// Tiles that are smaller than this are hard to hit with a finger.
  static constexpr double kTouchZoom = 20;

  Point center = {};
  double zoom = 32;  ///< The width of a tile in pixels.
  Point screen = {.x = 1, .y = 1};

  [[nodiscard]] Point to_screen(Point world) const {
    return {.x = ((world.x - center.x) * zoom) + (screen.x / 2),
            .y = ((world.y - center.y) * zoom) + (screen.y / 2)};
  }

  [[nodiscard]] Point to_world(Point at) const {
    return {.x = center.x + ((at.x - (screen.x / 2)) / zoom),
            .y = center.y + ((at.y - (screen.y / 2)) / zoom)};
  }

  [[nodiscard]] Tile tile_at(Point at) const {
    const Point world = to_world(at);
    return {.x = static_cast<int>(std::floor(world.x + 0.5)),
            .y = static_cast<int>(std::floor(world.y + 0.5))};
  }

  [[nodiscard]] Area visible() const { return {.low = tile_at({}), .high = tile_at(screen)}; }

  /// Returns the top left and bottom right corners of an area on the screen.
  [[nodiscard]] std::pair<Point, Point> corners_of(const Area& area) const {
    return {to_screen({.x = area.low.x - 0.5, .y = area.low.y - 0.5}),
            to_screen({.x = area.high.x + 0.5, .y = area.high.y + 0.5})};
  }

  /// Whether every tile of an area is on the screen.
  [[nodiscard]] bool shows_all_of(const Area& area) const {
    const auto [low, high] = corners_of(area);
    return low.x >= 0 && low.y >= 0 && high.x <= screen.x && high.y <= screen.y;
  }

  void look_at(Point world) {
    constexpr double kEdge = kMaxCoordinate;
    center = {.x = std::clamp(world.x, -kEdge, kEdge), .y = std::clamp(world.y, -kEdge, kEdge)};
  }

  /// Centres and zooms the view so that it shows the whole area.
  void fit(const Area& area) {
    constexpr double kLargest = 56;
    // Room for labels above the top row and below the bottom row. It is given up if that makes the
    // tiles large enough for a finger.
    constexpr double kLabelPixels = 28;
    const auto largest = [&](double height) {
      return std::min(screen.x / (area.width() + 0.4), height / (area.height() + 0.4));
    };
    look_at(middle_of(area));
    zoom = std::clamp(largest(screen.y - kLabelPixels), kMinZoom, kLargest);
    if (largest(screen.y) >= kTouchZoom) zoom = std::max(zoom, kTouchZoom);
  }

  /// Zooms to an area, unless all of it is already visible.
  void bring_into_view(const Area& area) {
    if (!visible().contains(area.low) || !visible().contains(area.high)) fit(area.grown(4));
  }

  /// Shows an area of a map with tiles that a finger can hit, if the screen has room for that. The
  /// view is centred on the area, but shows as little beyond the map's edges as it can.
  void focus_on(const Area& area, const Area& map) {
    const double wanted = std::max(zoom, kTouchZoom);
    fit(area);
    zoom = std::min(zoom, wanted);
    const auto within_map = [this](double at, int tiles, double middle, double pixels) {
      const double slack = std::max(0.0, (tiles + 0.4 - (pixels / zoom)) / 2);
      return std::clamp(at, middle - slack, middle + slack);
    };
    center = {.x = within_map(center.x, map.width(), middle_of(map).x, screen.x),
              .y = within_map(center.y, map.height(), middle_of(map).y, screen.y)};
  }

  /// Pans like `pan`, but only in the directions in which some of the area is out of view.
  void pan_to_reveal(const Area& area, Point by) {
    const auto [low, high] = corners_of(area);
    const bool hides_x = by.x > 0 ? low.x < 0 : high.x > screen.x;
    const bool hides_y = by.y > 0 ? low.y < 0 : high.y > screen.y;
    pan({.x = hides_x ? by.x : 0, .y = hides_y ? by.y : 0});
  }

  /// Keeps the centre of the view inside an area.
  void stay_over(const Area& area) {
    center = {.x = std::clamp<double>(center.x, area.low.x, area.high.x),
              .y = std::clamp<double>(center.y, area.low.y, area.high.y)};
  }

  /// Pans just enough to keep a tile in the middle half of the screen, away from the panels.
  void keep_in_middle(Tile tile) {
    const Point at = to_screen(center_of(tile));
    pan({.x = std::clamp(at.x, 0.25 * screen.x, 0.75 * screen.x) - at.x,
         .y = std::clamp(at.y, 0.25 * screen.y, 0.75 * screen.y) - at.y});
  }

  /// Moves the world across the screen by a distance in pixels.
  void pan(Point by) { look_at({.x = center.x - (by.x / zoom), .y = center.y - (by.y / zoom)}); }

  /// Zooms by a factor, keeping the point under `at` in place.
  void zoom_at(Point at, double factor) {
    const Point anchor = to_world(at);
    zoom = std::clamp(zoom * factor, kMinZoom, kMaxZoom);
    const Point moved = to_screen(anchor);
    pan({.x = at.x - moved.x, .y = at.y - moved.y});
  }
};

}  // namespace gridbox::graph
