#pragma once

#include <cstdint>

#include "common/random.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

inline constexpr int kMaxHitPoints = 4;
inline constexpr int kMaxDigs = 999;

/// The largest stack that a screen can show, and so that can be played.
inline constexpr Size kMaxPlayable{.width = 16, .height = 16, .depth = 20};

/// The range of a tile's hit points.
struct Hardness {
  int softest = 1;
  int hardest = 1;

  [[nodiscard]] int roll(Random& random) const {
    return softest == hardest ? softest : softest + random.below(hardest - softest + 1);
  }

  bool operator==(const Hardness&) const = default;
};

/// The numbers of a round: how large and rich its stack is, and what digging it costs.
struct Terms {
  Size size = {};
  Pebble total = 100;
  Hardness hardness = {};
  int digs = 10;
  int drop_cost = 0;  ///< In digs, for each layer.

  bool operator==(const Terms&) const = default;
};

/// What a burst tile tells.
enum class Clue : std::uint8_t {
  None,
  Distance,    ///< The steps, along the three axes, to the nearest pebble.
  Neighbours,  ///< How many of the eight tiles around hold pebble, and whether the one below does.
};

/// How a round ends, besides running out of digs.
enum class Aim : std::uint8_t {
  Gather,  ///< When no pebble is within reach.
  Hunt,    ///< When the pebble is found, or left behind in a layer above.
};

struct Mechanics {
  Clue clue = Clue::None;
  Aim aim = Aim::Gather;
  int pick = 1;   ///< The hit points that a dig takes.
  int scans = 0;  ///< A scan shows which tiles of a 3×3 patch hold pebble.

  bool operator==(const Mechanics&) const = default;
};

}  // namespace gridbox::dig
