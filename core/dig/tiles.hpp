#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <vector>

#include "dig/land.hpp"

namespace gridbox::dig {

/// A set of one layer's tiles, as a bitboard. A loop over it gives their numbers, lowest first.
class Tiles {
public:
  static constexpr int kCapacity = 64;

  constexpr Tiles() = default;
  explicit constexpr Tiles(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] static constexpr Tiles of(int tile) { return Tiles(std::uint64_t{1} << tile); }
  [[nodiscard]] static constexpr Tiles first(int count) {
    return count == kCapacity ? Tiles(~std::uint64_t{0}) : Tiles(of(count).bits_ - 1);
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool has(int tile) const { return (*this & of(tile)).any(); }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }

  /// The set must have more than `index` tiles.
  [[nodiscard]] constexpr int nth(int index) const {
    Tiles rest = *this;
    for (; index > 0; --index) ++rest;
    return *rest;
  }

  [[nodiscard]] std::vector<int> numbers() const {
    std::vector<int> list;
    for (const int tile : *this) list.push_back(tile);
    return list;
  }

  friend constexpr Tiles operator|(Tiles a, Tiles b) { return Tiles(a.bits_ | b.bits_); }
  friend constexpr Tiles operator&(Tiles a, Tiles b) { return Tiles(a.bits_ & b.bits_); }
  friend constexpr Tiles operator-(Tiles a, Tiles b) { return Tiles(a.bits_ & ~b.bits_); }
  constexpr Tiles& operator|=(Tiles other) { return *this = *this | other; }
  constexpr Tiles& operator-=(Tiles other) { return *this = *this - other; }
  auto operator<=>(const Tiles&) const = default;

  // A set is its own iterator: it stands for its lowest tile, and moves on by losing it.
  [[nodiscard]] constexpr Tiles begin() const { return *this; }
  [[nodiscard]] static constexpr Tiles end() { return {}; }
  constexpr int operator*() const { return std::countr_zero(bits_); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

private:
  std::uint64_t bits_ = 0;
};

/// The shape of a layer of up to `Tiles::kCapacity` tiles.
class Grid {
public:
  explicit constexpr Grid(Size size) : width_(size.width), all_(Tiles::first(size.area())) {
    for (int y = 0; y < size.height; ++y) {
      west_ |= Tiles::of(size.tile_at(0, y));
      east_ |= Tiles::of(size.tile_at(size.width - 1, y));
    }
  }

  [[nodiscard]] constexpr Tiles all() const { return all_; }
  [[nodiscard]] constexpr Tiles west() const { return west_; }  ///< The first tile of each row.
  [[nodiscard]] constexpr Tiles row_of(int tile) const {
    return Tiles(Tiles::first(width_).bits() << (tile - (tile % width_)));
  }

  /// The tiles, and those that share a side with one.
  [[nodiscard]] constexpr Tiles grow(Tiles tiles) const { return widen(tiles) | heighten(tiles); }
  [[nodiscard]] constexpr Tiles beside(int tile) const {
    return grow(Tiles::of(tile)) - Tiles::of(tile);
  }

  /// The 3×3 tiles with this one in the middle.
  [[nodiscard]] constexpr Tiles patch(int tile) const { return heighten(widen(Tiles::of(tile))); }
  [[nodiscard]] constexpr Tiles around(int tile) const { return patch(tile) - Tiles::of(tile); }

  /// The tiles that are no more steps from `tile` than the nearest of `goals` is.
  [[nodiscard]] constexpr Tiles reach(int tile, Tiles goals) const {
    Tiles reached = Tiles::of(tile);
    while (!(reached & goals).any() && reached != all_) reached = grow(reached);
    return reached;
  }

private:
  [[nodiscard]] constexpr Tiles widen(Tiles tiles) const {
    return tiles | Tiles((tiles - east_).bits() << 1U) | Tiles((tiles - west_).bits() >> 1U);
  }
  [[nodiscard]] constexpr Tiles heighten(Tiles tiles) const {
    return (tiles | Tiles(tiles.bits() << width_) | Tiles(tiles.bits() >> width_)) & all_;
  }

  int width_;
  Tiles all_;
  Tiles west_;
  Tiles east_;
};

}  // namespace gridbox::dig
