#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/names.hpp"
#include "dig/rules/move.hpp"

namespace gridbox::dig {

/// `tools.cpp` has what each tool does, and `descriptions.cpp` how it is described to the player.
enum class Tool : std::uint8_t {
  // The player uses each of these tools with a move, once a round for each of its levels.
  // An aimed one adds to the multiplier for each find that it shows or takes.
  Scanner,
  Core,
  Charge,
  Rod,
  Ladder,

  // These tools are passive: they take effect without a move of their own. Each adds its level to
  // the multiplier whenever it does.
  Auger,
  Echo,
  Lantern,
  Canary,
  Helmet,
  Trowel,
  Charm,
  Broom,

  // These passive tools only raise the score.
  Magnifier,
  Basket,
  Anchor,
  Drum,
  Crown,
  Bell,
};
inline constexpr EnumNames<Tool, 19> kToolNames{
    {"scanner", "core", "charge", "rod", "ladder", "auger", "echo", "lantern", "canary", "helmet",
     "trowel", "charm", "broom", "magnifier", "basket", "anchor", "drum", "crown", "bell"}};

inline constexpr int kChargeDigs = 2;
inline constexpr int kHelmetDigs = 2;
inline constexpr int kCharmFinds = 4;
inline constexpr int kCharmDigs = 1;
inline constexpr int kBroomDigs = 1;

// For each of its levels, a tool adds this percentage to a find, or this bonus to the multiplier.
inline constexpr int kMagnifierPercent = 100;
inline constexpr int kBasketPercent = 200;
inline constexpr int kAnchorPercent = 100;
inline constexpr int kDrumBonus = 1;
inline constexpr int kCrownBonus = 2;
inline constexpr int kBellBonus = 2;

/// Returns the kind of move that uses the tool, or nothing if the tool is passive.
[[nodiscard]] constexpr std::optional<MoveKind> move_for(Tool tool) {
  switch (tool) {
    case Tool::Scanner:
      return MoveKind::Scan;
    case Tool::Core:
      return MoveKind::Core;
    case Tool::Charge:
      return MoveKind::Charge;
    case Tool::Rod:
      return MoveKind::Dowse;
    case Tool::Ladder:
      return MoveKind::Climb;
    default:
      return std::nullopt;
  }
}

/// Returns what an aimed tool adds to the multiplier for each new find that it shows or takes.
[[nodiscard]] constexpr int bonus_per_find(MoveKind act) {
  return act == MoveKind::Core || act == MoveKind::Dowse ? 2 : 1;
}

/// The tools that a player carries. A tool that is listed twice is at level 2.
using ToolBelt = std::vector<Tool>;

/// Returns 0 for a tool that is not on the belt.
[[nodiscard]] inline int level_of(const ToolBelt& belt, Tool tool) {
  return static_cast<int>(std::ranges::count(belt, tool));
}

[[nodiscard]] inline bool holds(const ToolBelt& belt, Tool tool) {
  return level_of(belt, tool) > 0;
}

/// Lists each tool of a belt once, whatever its level.
[[nodiscard]] inline std::vector<Tool> kinds_on(const ToolBelt& belt) {
  std::vector<Tool> kinds;
  for (const Tool tool : belt) {
    if (!holds(kinds, tool)) kinds.push_back(tool);
  }
  return kinds;
}

}  // namespace gridbox::dig
