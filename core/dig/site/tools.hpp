#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/names.hpp"
#include "dig/move.hpp"

namespace gridbox::dig {

enum class Tool : std::uint8_t {
  // The player uses each of these once a site.
  Scanner,  ///< Shows which tiles of a 3×3 patch hold pebble.
  Core,     ///< Reads a tile as a hole would, and every tile under it.
  Charge,   ///< Bursts a row.
  Rod,      ///< Shows the tiles from a chosen one out to the nearest pebble.
  Ladder,   ///< Climbs back a layer. It also makes every drop free.

  // These work by themselves.
  Auger,    ///< A dig also takes the pebble right under it.
  Echo,     ///< A hole also counts for the layer below.
  Lantern,  ///< The first hole of each layer shows the tiles around it.
  Canary,   ///< Shows each hazard, and what else its zone holds.
  Helmet,   ///< A hazard gives digs, and takes none.
  Trowel,   ///< A dig or a landing that shows 0 crumbles the tiles around it.
  Charm,    ///< Finds in a row earn digs.
  Broom,    ///< Taking a layer's last pebble earns digs.
};
inline constexpr Names<Tool, 13> kToolNames{{"scanner", "core", "charge", "rod", "ladder", "auger",
                                             "echo", "lantern", "canary", "helmet", "trowel",
                                             "charm", "broom"}};

inline constexpr int kChargeDigs = 2;
inline constexpr int kHelmetDigs = 2;
inline constexpr int kCharmFinds = 4;
inline constexpr int kBroomDigs = 1;

/// The digs that a tool earns each time that it goes to work.
[[nodiscard]] constexpr int digs_from(Tool tool) {
  if (tool == Tool::Helmet) return kHelmetDigs;
  if (tool == Tool::Broom) return kBroomDigs;
  return tool == Tool::Charm ? 1 : 0;
}

/// What the player does to use a tool, unless it works by itself.
[[nodiscard]] constexpr std::optional<Act> act_of(Tool tool) {
  switch (tool) {
    case Tool::Scanner:
      return Act::Scan;
    case Tool::Core:
      return Act::Core;
    case Tool::Charge:
      return Act::Charge;
    case Tool::Rod:
      return Act::Dowse;
    case Tool::Ladder:
      return Act::Climb;
    default:
      return std::nullopt;
  }
}

/// The tools that a player carries, in the order in which they were taken.
using Belt = std::vector<Tool>;

[[nodiscard]] inline bool holds(const Belt& belt, Tool tool) {
  return std::ranges::count(belt, tool) > 0;
}

/// Whether the belt has a tool for this act that the moves have not used up.
[[nodiscard]] inline bool is_unused(const Belt& belt, const std::vector<Move>& moves, Act act) {
  return std::ranges::count(belt, act, act_of) > std::ranges::count(moves, act, &Move::act);
}

}  // namespace gridbox::dig
