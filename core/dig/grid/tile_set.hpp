#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <vector>

#include "dig/grid/stack_size.hpp"

namespace gridbox::dig {

/// A set of tiles in one layer, stored as a bitboard. Iterating over it gives the tiles' numbers in
/// ascending order.
class TileSet {
public:
  static constexpr int kCapacity = 64;

  constexpr TileSet() = default;
  explicit constexpr TileSet(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] static constexpr TileSet of(int tile) { return TileSet(std::uint64_t{1} << tile); }
  [[nodiscard]] static constexpr TileSet of(const std::vector<int>& numbers) {
    TileSet tiles;
    for (const int tile : numbers) tiles |= of(tile);
    return tiles;
  }
  [[nodiscard]] static constexpr TileSet first(int count) {
    return count == kCapacity ? TileSet(~std::uint64_t{0}) : TileSet(of(count).bits_ - 1);
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool has(int tile) const { return (*this & of(tile)).any(); }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }

  /// Returns the tile at this index in ascending order. The set must have more than `index` tiles.
  [[nodiscard]] constexpr int nth(int index) const {
    TileSet rest = *this;
    for (; index > 0; --index) ++rest;
    return *rest;
  }

  [[nodiscard]] std::vector<int> numbers() const {
    std::vector<int> list;
    for (const int tile : *this) list.push_back(tile);
    return list;
  }

  friend constexpr TileSet operator|(TileSet a, TileSet b) { return TileSet(a.bits_ | b.bits_); }
  friend constexpr TileSet operator&(TileSet a, TileSet b) { return TileSet(a.bits_ & b.bits_); }
  friend constexpr TileSet operator-(TileSet a, TileSet b) { return TileSet(a.bits_ & ~b.bits_); }
  constexpr TileSet& operator|=(TileSet other) { return *this = *this | other; }
  constexpr TileSet& operator-=(TileSet other) { return *this = *this - other; }
  auto operator<=>(const TileSet&) const = default;

  // A set is its own iterator: dereferencing gives its lowest tile, and incrementing removes that
  // tile.
  [[nodiscard]] constexpr TileSet begin() const { return *this; }
  [[nodiscard]] static constexpr TileSet end() { return {}; }
  constexpr int operator*() const { return std::countr_zero(bits_); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

private:
  std::uint64_t bits_ = 0;
};

/// Computes rows and neighbourhoods as bitboards, for a layer of up to `TileSet::kCapacity` tiles.
class LayerBitboards {
public:
  explicit constexpr LayerBitboards(StackSize size)
      : width_(size.width), all_(TileSet::first(size.area())) {
    for (int y = 0; y < size.height; ++y) {
      west_ |= TileSet::of(size.tile_at(0, y));
      east_ |= TileSet::of(size.tile_at(size.width - 1, y));
    }
  }

  [[nodiscard]] constexpr TileSet all() const { return all_; }
  /// Returns the first tile of each row.
  [[nodiscard]] constexpr TileSet west() const { return west_; }
  [[nodiscard]] constexpr TileSet row_of(int tile) const {
    return TileSet(TileSet::first(width_).bits() << (tile - (tile % width_)));
  }

  /// Returns the given tiles together with all tiles that share a side with one of them.
  [[nodiscard]] constexpr TileSet grow(TileSet tiles) const {
    return widen(tiles) | heighten(tiles);
  }
  [[nodiscard]] constexpr TileSet beside(int tile) const {
    return grow(TileSet::of(tile)) - TileSet::of(tile);
  }

  /// Returns the square of 3×3 tiles that has this tile in the middle.
  [[nodiscard]] constexpr TileSet square_3x3(int tile) const {
    return heighten(widen(TileSet::of(tile)));
  }
  [[nodiscard]] constexpr TileSet around(int tile) const {
    return square_3x3(tile) - TileSet::of(tile);
  }

  /// Returns the tiles that are no farther from `tile` than the nearest of `goals`, by Manhattan
  /// distance.
  [[nodiscard]] constexpr TileSet reach(int tile, TileSet goals) const {
    TileSet reached = TileSet::of(tile);
    while (!(reached & goals).any() && reached != all_) reached = grow(reached);
    return reached;
  }

private:
  [[nodiscard]] constexpr TileSet widen(TileSet tiles) const {
    return tiles | TileSet((tiles - east_).bits() << 1U) | TileSet((tiles - west_).bits() >> 1U);
  }
  [[nodiscard]] constexpr TileSet heighten(TileSet tiles) const {
    return (tiles | TileSet(tiles.bits() << width_) | TileSet(tiles.bits() >> width_)) & all_;
  }

  int width_;
  TileSet all_;
  TileSet west_;
  TileSet east_;
};

}  // namespace gridbox::dig
