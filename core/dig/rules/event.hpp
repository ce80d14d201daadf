#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/grid/pebble_map.hpp"
#include "dig/rules/tools.hpp"

namespace gridbox::dig {

enum class EventKind : std::uint8_t {
  // A round reports these.
  Crack,
  Burst,
  Drop,
  Climb,
  Scan,
  Blast,
  Gas,
  Water,
  CaveIn,
  Help,      ///< A passive tool took effect.
  Quota,     ///< The score reached the quota.
  Streak,    ///< Finds in a row raised the multiplier.
  Cleared,   ///< Taking a layer's last pebble raised it.
  Flawless,  ///< That layer had no miss after its first find, which raised it again.
  Flag,
  Unflag,

  // A mode adds these.
  Deal,
  Purchase,
  Treasure,  ///< The player found a treasure for the museum.
  Triumph,   ///< The round ended in a win or a new level.
  Finish,    ///< The round ended with some pebble won, but was no triumph.
  Blank,     ///< The round ended in a loss, or with no pebble won.
};

/// Something that an action caused. The page turns it into a sound and an animation.
struct Event {
  EventKind kind = EventKind::Crack;
  int tile = 0;
  Pebble pebble = 0;                        ///< The pebble that the player won by it.
  int digs = 0;                             ///< The digs gained, or if negative the digs lost.
  int multiplier = 0;                       ///< The change to the multiplier.
  std::optional<Tool> tool = std::nullopt;  ///< The tool that took effect, or that was bought.

  bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

}  // namespace gridbox::dig
