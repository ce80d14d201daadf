#pragma once

#include <cstdint>
#include <vector>

#include "graph/world/json.hpp"

namespace gridbox::graph {

/// The kinds of `Event`. Saved message logs store these names.
enum class EventType : std::uint8_t {
  Placed,     ///< A struct of `kind` was placed on `tile`.
  Connected,  ///< A connection was made from `from` to `tile`.
  Moved,      ///< A struct of `kind` was moved to `tile`.
  Severed,    ///< A struct of `kind` was moved to `tile`, and lost `connections` connections.
  Laid,       ///< A chain was laid.
  Pasted,     ///< A subgraph was pasted.
  Restored,   ///< Undo or redo brought structs or connections back.
  Removed,    ///< Structs or connections were removed.
  Built,      ///< `structs` structs finished building.
  Unlocked,   ///< In Classic, `kind` can now be built.
  Lit,        ///< In a level, every beacon is lit and will stay lit.
  Appeared,   ///< In Frontier, a new beacon appeared on `tile`.
  Grew,       ///< In Frontier, a beacon began to burn more.
  Urgent,     ///< In Frontier, a dark beacon on `tile` is nearly out of time.
  Announced,  ///< In Frontier, a flood, a drought or a festival around `tile` was announced.
  Began,      ///< In Frontier, that event began.
  Ended,      ///< In Frontier, that event ended.
  Milestone,  ///< In Frontier, the player must choose a grant.
  Lost,       ///< In Frontier, a beacon ran out of time.
  Refused,    ///< This is never an event. It marks a refusal in the message log.
};
BOOST_DESCRIBE_ENUM(EventType, Placed, Connected, Moved, Severed, Laid, Pasted, Restored, Removed,
                    Built, Unlocked, Lit, Appeared, Grew, Urgent, Announced, Began, Ended,
                    Milestone, Lost, Refused)

/// Something that happened in the game. The rules return events, and the message log and the page's
/// sounds are made from them. Saved message logs store them.
struct Event {
  EventType type = EventType::Placed;
  int structs = 0;      ///< How many structs were added, removed or built.
  int connections = 0;  ///< How many connections were added or removed.
  StructKind kind = StructKind::Farm;
  Tile tile = {};
  Tile from = {};

  bool operator==(const Event&) const = default;
};
BOOST_DESCRIBE_STRUCT(Event, (), (type, structs, connections, kind, tile, from))

using Events = std::vector<Event>;

}  // namespace gridbox::graph
