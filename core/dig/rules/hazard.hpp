#pragma once

#include <cstdint>
#include <optional>

#include "common/random.hpp"
#include "dig/grid/tile_set.hpp"

namespace gridbox::dig {

enum class HazardKind : std::uint8_t {
  Gas,     ///< Gas lies in one tile of a 2×2 zone. The holes beside that tile hiss.
  Water,   ///< Water lies in one tile of a row. The holes in that row point towards it.
  CaveIn,  ///< Three tiles are cracked. Digging a second one of them causes a cave-in.
};

/// Returns the digs that the player loses to a hazard, on top of the dig that set it off.
[[nodiscard]] constexpr int digs_lost_to(HazardKind danger) {
  return danger == HazardKind::Gas ? 3 : 2;
}

/// A warning that a hole shows about a nearby hazard.
enum class HazardSign : std::uint8_t { Hiss, WaterWest, WaterEast };

/// A hazard in one layer. It is placed independently of the pebble.
struct Hazard {
  HazardKind danger = HazardKind::Gas;
  TileSet zone;  ///< The tiles where the hazard may be. The player sees them from the start.
  int tile = 0;  ///< The tile that holds the gas or the water.

  [[nodiscard]] static Hazard place(HazardKind danger, StackSize size, Random& random);

  /// Whether the player has to work out which tile of the zone sets it off.
  [[nodiscard]] bool is_hidden() const { return danger != HazardKind::CaveIn; }
  [[nodiscard]] bool is_over(TileSet holes) const;
  [[nodiscard]] bool is_set_off(int dug, TileSet holes) const;
  [[nodiscard]] std::optional<HazardSign> sign_in(int hole, const LayerBitboards& grid) const;

  /// Returns the tiles that might set off the hazard, judging by the signs in the given holes.
  [[nodiscard]] TileSet suspects(TileSet holes, const LayerBitboards& grid) const;

  bool operator==(const Hazard&) const = default;
};

}  // namespace gridbox::dig
