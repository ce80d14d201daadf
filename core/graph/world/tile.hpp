#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>

namespace gridbox::graph {

/// The largest distance from 0,0, along either axis, at which a struct can stand.
inline constexpr int kMaxCoordinate = 1'000'000;

/// A square of the grid. `y` grows downwards on screen.
struct Tile {
  int x = 0;
  int y = 0;

  friend constexpr Tile operator+(Tile a, Tile b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend constexpr Tile operator-(Tile a, Tile b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
  auto operator<=>(const Tile&) const = default;
};

/// Both tiles must be on the grid or close to it, so that the subtraction cannot overflow.
[[nodiscard]] constexpr std::int64_t distance_squared(Tile a, Tile b) {
  const std::int64_t dx = a.x - b.x;
  const std::int64_t dy = a.y - b.y;
  return (dx * dx) + (dy * dy);
}

/// Whether two tiles are at most `range` apart.
[[nodiscard]] constexpr bool in_range(Tile a, Tile b, int range) {
  return distance_squared(a, b) <= range * range;
}

/// Whether two tiles share a row or a column.
[[nodiscard]] constexpr bool is_straight(Tile a, Tile b) { return a.x == b.x || a.y == b.y; }

[[nodiscard]] inline std::string to_string(Tile tile) {
  return std::to_string(tile.x) + "," + std::to_string(tile.y);
}

/// A rectangle of tiles. It includes both `low` and `high`.
struct Area {
  Tile low;
  Tile high;

  [[nodiscard]] static constexpr Area between(Tile a, Tile b) {
    return {.low = {.x = std::min(a.x, b.x), .y = std::min(a.y, b.y)},
            .high = {.x = std::max(a.x, b.x), .y = std::max(a.y, b.y)}};
  }

  [[nodiscard]] static constexpr Area around(Tile center, int margin) {
    return between(center, center).grown(margin);
  }

  [[nodiscard]] constexpr Area grown(int margin) const {
    return {.low = {.x = low.x - margin, .y = low.y - margin},
            .high = {.x = high.x + margin, .y = high.y + margin}};
  }

  /// Returns the smallest area that contains both this area and the tile.
  [[nodiscard]] constexpr Area with(Tile tile) const {
    return {.low = between(low, tile).low, .high = between(high, tile).high};
  }

  /// Returns the tile of this area that is nearest to `tile`.
  [[nodiscard]] constexpr Tile clamp(Tile tile) const {
    return {.x = std::clamp(tile.x, low.x, high.x), .y = std::clamp(tile.y, low.y, high.y)};
  }

  [[nodiscard]] constexpr int width() const { return high.x - low.x + 1; }
  [[nodiscard]] constexpr int height() const { return high.y - low.y + 1; }

  [[nodiscard]] constexpr bool contains(Tile tile) const {
    return tile.x >= low.x && tile.x <= high.x && tile.y >= low.y && tile.y <= high.y;
  }

  [[nodiscard]] constexpr bool overlaps(const Area& other) const {
    return other.low.x <= high.x && other.high.x >= low.x && other.low.y <= high.y &&
           other.high.y >= low.y;
  }

  constexpr void for_each_tile(auto&& visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Tile{.x = x, .y = y});
    }
  }

  bool operator==(const Area&) const = default;
};

/// The tiles on which a struct can stand.
inline constexpr Area kWholeGrid = Area::around({}, kMaxCoordinate);

}  // namespace gridbox::graph
