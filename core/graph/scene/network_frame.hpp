#pragma once

#include <string>
#include <vector>

#include "graph/flow/steady_state.hpp"
#include "graph/world/json.hpp"

namespace gridbox::graph {

/// A struct in the picture of a network. Only a beacon can be dark.
struct PicturedStruct {
  Tile tile;
  StructKind kind = StructKind::Relay;
  bool is_dark = false;
};
BOOST_DESCRIBE_STRUCT(PicturedStruct, (), (tile, kind, is_dark))

/// A small picture of a network on its map, for one position of a challenge's replay.
struct NetworkFrame {
  std::vector<std::string> rows;  ///< The map, as a level's file has it.
  Tile corner;                    ///< The tile at the top left of the map.
  std::vector<PicturedStruct> structs = {};
  std::vector<Connection> connections = {};

  void add_structs_of(const World& world) {
    const SteadyState steady(world);
    world.network().for_each([&](StructId id) {
      const StructKind kind = world.network().kind(id);
      structs.push_back({.tile = world.network().tile(id),
                         .kind = kind,
                         .is_dark = kind == StructKind::Beacon && !steady.is_fed(world, id)});
    });
  }
};
BOOST_DESCRIBE_STRUCT(NetworkFrame, (), (rows, corner, structs, connections))

}  // namespace gridbox::graph
