#pragma once

#include <cstdlib>

namespace gridbox::dig {

/// Where a tile is in a stack. Layer 0 is the surface, and a layer's tiles are numbered row by row.
struct TileAddress {
  int layer = 0;
  int tile = 0;

  [[nodiscard]] constexpr TileAddress below() const { return {.layer = layer + 1, .tile = tile}; }

  bool operator==(const TileAddress&) const = default;
};

/// The width and height of a stack's layers, in tiles, and the number of layers.
struct StackSize {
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

  /// Scripts call a tile a cell, and give it the index `(x * height + y) * depth + layer`.
  [[nodiscard]] constexpr TileAddress address_of_cell(int cell) const {
    const int column = cell / depth;
    return {.layer = cell % depth, .tile = tile_at(column / height, column % height)};
  }

  [[nodiscard]] constexpr int cell_of(TileAddress address) const {
    return (((x_of(address.tile) * height) + y_of(address.tile)) * depth) + address.layer;
  }

  /// Returns the Manhattan distance between two tiles, counting each layer as one step.
  [[nodiscard]] int distance(TileAddress from, TileAddress to) const {
    return std::abs(x_of(from.tile) - x_of(to.tile)) + std::abs(y_of(from.tile) - y_of(to.tile)) +
           std::abs(from.layer - to.layer);
  }

  /// Visits every tile's address, from the surface down, and each layer row by row.
  constexpr void for_each_tile(auto visit) const {
    for (TileAddress address; address.layer < depth; ++address.layer) {
      for (address.tile = 0; address.tile < area(); ++address.tile) visit(address);
    }
  }

  /// Visits the address of `centre` and of the up to eight tiles around it, row by row.
  constexpr void for_each_in_3x3(TileAddress centre, auto visit) const {
    for (int y = y_of(centre.tile) - 1; y <= y_of(centre.tile) + 1; ++y) {
      for (int x = x_of(centre.tile) - 1; x <= x_of(centre.tile) + 1; ++x) {
        if (has(x, y)) visit(TileAddress{.layer = centre.layer, .tile = tile_at(x, y)});
      }
    }
  }

  bool operator==(const StackSize&) const = default;
};

}  // namespace gridbox::dig
