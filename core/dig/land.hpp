#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gridbox::dig {

using Pebble = std::int64_t;

/// The largest whole number that scripts and JSON readers, which count in doubles, hold exactly.
inline constexpr Pebble kMaxPebble = (Pebble{1} << 53) - 1;
inline constexpr int kMaxSide = 100;

/// A tile of a stack: its layer, from 0 at the surface, and its place in that layer, row by row.
struct Spot {
  int layer = 0;
  int tile = 0;

  bool operator==(const Spot&) const = default;
};

struct Size {
  int width = 8;
  int height = 8;
  int depth = 3;

  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr int volume() const { return area() * depth; }
  [[nodiscard]] constexpr int bottom() const { return depth - 1; }

  [[nodiscard]] constexpr int x_of(int tile) const { return tile % width; }
  [[nodiscard]] constexpr int y_of(int tile) const { return tile / width; }
  [[nodiscard]] constexpr int tile_at(int x, int y) const { return (y * width) + x; }
  [[nodiscard]] constexpr bool has(int x, int y) const {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /// Scripts number their cells down each column: `(x * height + y) * depth + layer`.
  [[nodiscard]] constexpr Spot spot_of_cell(int cell) const {
    const int column = cell / depth;
    return {.layer = cell % depth, .tile = tile_at(column / height, column % height)};
  }

  [[nodiscard]] constexpr int cell_of(Spot spot) const {
    return (((x_of(spot.tile) * height) + y_of(spot.tile)) * depth) + spot.layer;
  }

  /// The surface first, and each layer row by row.
  constexpr void for_each_spot(auto visit) const {
    for (Spot spot; spot.layer < depth; ++spot.layer) {
      for (spot.tile = 0; spot.tile < area(); ++spot.tile) visit(spot);
    }
  }

  bool operator==(const Size&) const = default;
};

/// A value for each tile of a stack.
template <class T>
class Layers {
public:
  explicit Layers(Size size, const T& value = {}) : size_(size), values_(size.volume(), value) {}

  [[nodiscard]] const Size& size() const { return size_; }

  [[nodiscard]] T& operator[](Spot spot) { return layer(spot.layer)[spot.tile]; }
  [[nodiscard]] const T& operator[](Spot spot) const { return layer(spot.layer)[spot.tile]; }

  [[nodiscard]] std::span<T> layer(int z) { return all().subspan(z * size_.area(), size_.area()); }
  [[nodiscard]] std::span<const T> layer(int z) const {
    return all().subspan(z * size_.area(), size_.area());
  }

  /// The surface first.
  [[nodiscard]] std::span<T> all() { return values_; }
  [[nodiscard]] std::span<const T> all() const { return values_; }

  bool operator==(const Layers&) const = default;

private:
  Size size_;
  std::vector<T> values_;
};

/// Where a stack's pebble lies.
using Land = Layers<Pebble>;

/// What some tiles hold between them.
struct Hoard {
  Pebble pebble = 0;
  int loot_tiles = 0;
  Pebble largest = 0;

  bool operator==(const Hoard&) const = default;
};

[[nodiscard]] Hoard hoard_of(std::span<const Pebble> tiles);

}  // namespace gridbox::dig
