#pragma once

// The JSON forms of the world's types, in saves and in requests.

#include "common/message.hpp"
#include "graph/world/subgraph_codec.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(As<StructKind> /*as*/) { return kKindNames; }
constexpr const auto& names_of(As<Surface> /*as*/) { return kSurfaceNames; }

BOOST_DESCRIBE_STRUCT(Tile, (), (x, y))
inline void limit(const Tile& tile, Limits& limits) {
  limits.range(-kMaxCoordinate, kMaxCoordinate, tile.x, tile.y);
}
BOOST_DESCRIBE_STRUCT(Area, (), (low, high))
BOOST_DESCRIBE_STRUCT(Connection, (), (from, to))

inline std::string to_form(const Subgraph& subgraph, As<Subgraph> /*as*/) {
  return encode_subgraph(subgraph);
}
inline Result<Subgraph> from_form(const std::string& text, As<Subgraph> /*as*/) {
  return decode_subgraph(text);
}

}  // namespace gridbox::graph
