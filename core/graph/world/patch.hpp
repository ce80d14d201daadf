#pragma once

#include <vector>

#include "graph/world/kinds.hpp"
#include "graph/world/tile.hpp"

namespace gridbox::graph {

struct StructRecord {
  Tile tile;
  Kind kind = Kind::Farm;
  Currency balance = 0;  ///< Below zero while BUILDING: what it still needs.

  auto operator<=>(const StructRecord&) const = default;
};

struct Connection {
  Tile from;
  Tile to;

  auto operator<=>(const Connection&) const = default;
};

/// A piece of a world, held outside it: what an edit adds or removes, or all that a save holds.
struct Patch {
  std::vector<StructRecord> structs = {};
  std::vector<Connection> connections = {};

  bool operator==(const Patch&) const = default;
};

/// A struct as it is when first placed.
[[nodiscard]] constexpr StructRecord unbuilt(Kind kind, Tile tile) {
  return {.tile = tile, .kind = kind, .balance = -traits(kind).cost * kOne};
}

}  // namespace gridbox::graph
