#pragma once

#include <cstdint>
#include <optional>

#include "common/random.hpp"
#include "dig/tiles.hpp"

namespace gridbox::dig {

enum class Danger : std::uint8_t {
  Gas,     ///< One tile of a 2×2 cloud. The holes beside it hiss.
  Water,   ///< One tile of a damp row. The holes in that row show which way it lies.
  CaveIn,  ///< Three cracked tiles. The second of them to be dug gives way.
};

/// The digs that it takes, besides the one that set it off.
[[nodiscard]] constexpr int toll_of(Danger danger) { return danger == Danger::Gas ? 3 : 2; }

/// What a hole tells of a hazard.
enum class Sign : std::uint8_t { Hiss, WaterWest, WaterEast };

/// A layer's hazard. Where it lies has nothing to do with where the pebble does.
struct Hazard {
  Danger danger = Danger::Gas;
  Tiles zone;    ///< The player sees this from the start.
  int tile = 0;  ///< Of gas or water.

  [[nodiscard]] static Hazard place(Danger danger, Size size, Random& random);

  [[nodiscard]] bool is_over(Tiles holes) const;
  [[nodiscard]] bool is_set_off(int dug, Tiles holes) const;
  [[nodiscard]] std::optional<Sign> sign_in(int hole, const Grid& grid) const;

  /// The tiles that might set it off, to a player who has read every sign.
  [[nodiscard]] Tiles suspects(Tiles holes, const Grid& grid) const;

  bool operator==(const Hazard&) const = default;
};

}  // namespace gridbox::dig
