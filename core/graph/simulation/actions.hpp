#pragma once

#include <optional>
#include <variant>

#include "graph/world/json.hpp"
#include "host/history.hpp"

namespace gridbox::graph {
namespace action {

struct Place {
  StructKind kind = StructKind::Farm;
  Tile tile;
  /// A struct that is connected to the new one as part of the same edit.
  std::optional<Tile> sender = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Place, (), (kind, tile, sender))

struct Connect : Connection {};
BOOST_DESCRIBE_STRUCT(Connect, (Connection), ())

struct Disconnect : Connection {};
BOOST_DESCRIBE_STRUCT(Disconnect, (Connection), ())

/// Moves a struct to another tile. It keeps the connections that are still in reach.
struct MoveStruct {
  Tile from;
  Tile to;
};
BOOST_DESCRIBE_STRUCT(MoveStruct, (), (from, to))

/// Deletes every struct in the area that the player built.
struct Delete : Area {};
BOOST_DESCRIBE_STRUCT(Delete, (Area), ())

/// Deletes everything that the player has built.
struct Clear {};

/// Places structs along a straight line, and connects each to the next.
struct LayChain {
  StructKind kind = StructKind::Farm;
  Tile from;
  Tile to;
};
BOOST_DESCRIBE_STRUCT(LayChain, (), (kind, from, to))

/// Adds several structs and connections as one edit.
struct Paste {
  Subgraph subgraph;
};
BOOST_DESCRIBE_STRUCT(Paste, (), (subgraph))

/// Selects the structs in an area. If there are none, the selection is cleared.
struct Select : Area {};
BOOST_DESCRIBE_STRUCT(Select, (Area), ())

struct Deselect {};

/// Shows the details of the struct on a tile. If the tile is empty, the query is closed.
struct Query {
  Tile tile;
};
BOOST_DESCRIBE_STRUCT(Query, (), (tile))

struct CloseQuery {};

using host::Redo;
using host::Undo;

}  // namespace action

/// Everything that a player or a script can do to a world, apart from letting time pass.
using Action =
    std::variant<action::Place, action::Connect, action::Disconnect, action::MoveStruct,
                 action::Delete, action::Clear, action::LayChain, action::Paste, action::Select,
                 action::Deselect, action::Query, action::CloseQuery, action::Undo, action::Redo>;

/// Whether an action changes the network, as opposed to the selection or the query.
[[nodiscard]] inline bool is_edit(const Action& action) {
  using std::holds_alternative;
  return !holds_alternative<action::Query>(action) && !holds_alternative<action::Select>(action) &&
         !holds_alternative<action::CloseQuery>(action) &&
         !holds_alternative<action::Deselect>(action);
}

}  // namespace gridbox::graph
