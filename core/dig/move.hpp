#pragma once

#include <array>
#include <cstdint>

namespace gridbox::dig {

/// The acts after `Scan` belong to Expedition alone.
enum class Act : std::uint8_t { Dig, Drop, Scan, Core, Charge, Dowse, Climb, Leave };
inline constexpr std::array kActs{Act::Dig,    Act::Drop,  Act::Scan,  Act::Core,
                                  Act::Charge, Act::Dowse, Act::Climb, Act::Leave};

/// The count of hints stops here.
inline constexpr int kMostHints = 9999;

/// Whether the act uses up a tool on a tile.
[[nodiscard]] constexpr bool is_aimed_tool(Act act) {
  return act >= Act::Scan && act <= Act::Dowse;
}

/// Something done to a tile of the layer that the player is in. `Climb` and `Leave` need no tile.
struct Move {
  Act act = Act::Dig;
  int tile = 0;

  bool operator==(const Move&) const = default;
};

}  // namespace gridbox::dig
