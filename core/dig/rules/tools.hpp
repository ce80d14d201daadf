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
  // The player uses each of these tools once in a round, with a move.
  Scanner,
  Core,
  Charge,
  Rod,
  Ladder,

  // These tools are passive: they take effect without a move of their own.
  Auger,
  Echo,
  Lantern,
  Canary,
  Helmet,
  Trowel,
  Charm,
  Broom,
};
inline constexpr EnumNames<Tool, 13> kToolNames{{"scanner", "core", "charge", "rod", "ladder",
                                                 "auger", "echo", "lantern", "canary", "helmet",
                                                 "trowel", "charm", "broom"}};

inline constexpr int kChargeDigs = 2;
inline constexpr int kHelmetDigs = 2;
inline constexpr int kCharmFinds = 4;
inline constexpr int kCharmDigs = 1;
inline constexpr int kBroomDigs = 1;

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

/// The tools that a player carries. A tool that is listed twice can be used twice.
using ToolBelt = std::vector<Tool>;

[[nodiscard]] inline bool holds(const ToolBelt& belt, Tool tool) {
  return std::ranges::count(belt, tool) > 0;
}

}  // namespace gridbox::dig
