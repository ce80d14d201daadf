#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "dig/grid/stack_size.hpp"

namespace gridbox::dig {

/// An amount of pebble, which is Dig's currency.
using Pebble = std::int64_t;

/// The largest integer that a double holds exactly. Scripts and JSON readers count in doubles.
inline constexpr Pebble kMaxPebble = (Pebble{1} << 53) - 1;
inline constexpr int kMaxSide = 100;

/// Holds one value for each tile of a stack.
template <class T>
class TileArray {
public:
  explicit TileArray(StackSize size, const T& value = {})
      : size_(size), values_(size.volume(), value) {}

  [[nodiscard]] const StackSize& size() const { return size_; }

  [[nodiscard]] T& operator[](TileAddress address) { return layer(address.layer)[address.tile]; }
  [[nodiscard]] const T& operator[](TileAddress address) const {
    return layer(address.layer)[address.tile];
  }

  [[nodiscard]] std::span<T> layer(int z) { return all().subspan(z * size_.area(), size_.area()); }
  [[nodiscard]] std::span<const T> layer(int z) const {
    return all().subspan(z * size_.area(), size_.area());
  }

  /// Returns the values of all layers, starting with the surface.
  [[nodiscard]] std::span<T> all() { return values_; }
  [[nodiscard]] std::span<const T> all() const { return values_; }

  bool operator==(const TileArray&) const = default;

private:
  StackSize size_;
  std::vector<T> values_;
};

/// The amount of pebble in each tile of a stack.
using PebbleMap = TileArray<Pebble>;

/// The total pebble in some tiles, how many of them hold any, and the most that one holds.
struct PebbleSummary {
  Pebble pebble = 0;
  int loot_tiles = 0;
  Pebble largest = 0;

  void add(Pebble amount) {
    pebble += amount;
    loot_tiles += amount > 0 ? 1 : 0;
    largest = std::max(largest, amount);
  }

  bool operator==(const PebbleSummary&) const = default;
};

[[nodiscard]] inline PebbleSummary summarize(std::span<const Pebble> tiles) {
  PebbleSummary summary;
  for (const Pebble amount : tiles) summary.add(amount);
  return summary;
}

/// Adds the pebble in each tile of `part` to the same tile of `sum`.
inline void add_to(PebbleMap& sum, const PebbleMap& part) {
  std::ranges::transform(sum.all(), part.all(), sum.all().begin(), std::plus{});
}

}  // namespace gridbox::dig
