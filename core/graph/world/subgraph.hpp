#pragma once

#include <vector>

#include "graph/world/struct_kinds.hpp"
#include "graph/world/tile.hpp"

namespace gridbox::graph {

/// One struct as plain data: its position, its kind and its currency.
struct PlacedStruct {
  Tile tile;
  StructKind kind = StructKind::Farm;
  Currency balance = 0;  ///< While the struct is being built, this is minus the unpaid cost.

  auto operator<=>(const PlacedStruct&) const = default;
};

/// A connection between two structs, given by their tiles.
struct Connection {
  Tile from;
  Tile to;

  auto operator<=>(const Connection&) const = default;
};

/// A list of structs and connections that exists outside any world. It describes what an edit adds
/// or removes, the clipboard, a plan, or a whole saved network.
struct Subgraph {
  std::vector<PlacedStruct> structs = {};
  std::vector<Connection> connections = {};

  bool operator==(const Subgraph&) const = default;
};

/// Returns a newly placed struct, for which nothing has been paid yet.
[[nodiscard]] constexpr PlacedStruct unbuilt(StructKind kind, Tile tile) {
  return {.tile = tile, .kind = kind, .balance = -spec_of(kind).cost * kUnit};
}

}  // namespace gridbox::graph
