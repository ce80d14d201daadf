#pragma once

#include <array>
#include <cstdint>

namespace gridbox::dig {

/// The kinds from `Scan` to `Climb` each use up a tool.
enum class MoveKind : std::uint8_t { Dig, Drop, Scan, Core, Charge, Dowse, Climb, Leave };
inline constexpr std::array kMoveKinds{MoveKind::Dig,   MoveKind::Drop,   MoveKind::Scan,
                                       MoveKind::Core,  MoveKind::Charge, MoveKind::Dowse,
                                       MoveKind::Climb, MoveKind::Leave};

/// Whether the move uses a tool on a tile that the player chooses.
[[nodiscard]] constexpr bool is_aimed_tool(MoveKind act) {
  return act >= MoveKind::Scan && act <= MoveKind::Dowse;
}

/// A player's move on a tile of the current layer. `Climb` and `Leave` ignore the tile.
struct Move {
  MoveKind act = MoveKind::Dig;
  int tile = 0;

  bool operator==(const Move&) const = default;
};

}  // namespace gridbox::dig
