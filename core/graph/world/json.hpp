#pragma once

// The JSON forms of the world's types, in saves and in requests.

#include "common/message.hpp"
#include "graph/world/subgraph_codec.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(TypeTag<StructKind> /*tag*/) { return kKindNames; }
constexpr const auto& names_of(TypeTag<Surface> /*tag*/) { return kSurfaceNames; }

BOOST_DESCRIBE_STRUCT(Tile, (), (x, y))
inline void validate(const Tile& tile, Validator& validator) {
  validator.range(-kMaxCoordinate, kMaxCoordinate, tile.x, tile.y);
}
BOOST_DESCRIBE_STRUCT(Area, (), (low, high))
BOOST_DESCRIBE_STRUCT(Connection, (), (from, to))

inline std::string to_dto(const Subgraph& subgraph, TypeTag<Subgraph> /*tag*/) {
  return encode_subgraph(subgraph);
}
inline Result<Subgraph> from_dto(const std::string& text, TypeTag<Subgraph> /*tag*/) {
  return decode_subgraph(text);
}

}  // namespace gridbox::graph
