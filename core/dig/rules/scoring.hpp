#pragma once

#include <algorithm>
#include <cstdint>

#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig {

/// The multiplier rises by one each time that this many digs in a row have found pebble.
inline constexpr int kStreakLength = 3;
/// It rises by this much when a layer's last pebble is taken,
inline constexpr int kClearedBonus = 1;
/// and by this much more if no dig in that layer missed after the first find.
inline constexpr int kFlawlessBonus = 2;
inline constexpr int kMaxMultiplier = 999;

/// A round's score is its pebble times its multiplier. The multiplier stays at 1 unless the rules
/// have `has_multiplier`. `scoring.cpp` has what changes it.
struct Scoring {
  Pebble pebble = 0;
  int multiplier = 1;
  int streak = 0;  ///< How many of the latest digs in a row have found pebble.
  int longest_streak = 0;
  int misses = 0;
  std::uint32_t layers_with_find =
      0;                            ///< Has a bit for each layer in which a dig has found pebble.
  std::uint32_t flawed_layers = 0;  ///< Has a bit for each of those with a later miss.

  [[nodiscard]] Pebble score() const {
    return std::clamp<Pebble>(pebble * multiplier, -kMaxPebble, kMaxPebble);
  }

  bool operator==(const Scoring&) const = default;
};

}  // namespace gridbox::dig
