#pragma once

#include "graph/world/world.hpp"

/// Functions that make or transform subgraphs, for copying, pasting, moving and laying chains.
namespace gridbox::graph {

inline constexpr int kMaxCopiedStructs = 2000;
inline constexpr int kMaxChainLength = 500;  ///< In tiles.

/// Copies the structs in an area and the connections between them. The copy is unbuilt and centred
/// on 0,0.
[[nodiscard]] Result<Subgraph> copy_area(const Network& network, const Area& area);

/// Returns the structs that the player placed, as unbuilt ones, and all connections. Both lists are
/// sorted, so layouts can be compared.
[[nodiscard]] Subgraph player_layout(const World& world);

/// The changes that turn one network into another.
struct NetworkDiff {
  Subgraph missing;  ///< What has to be added.
  Subgraph surplus;  ///< What has to be removed.
};

/// Returns the structs and connections of `subgraph` that are not in `other`.
[[nodiscard]] Subgraph without(const Subgraph& subgraph, const Subgraph& other);

/// Compares the player's network with the network that is wanted.
[[nodiscard]] NetworkDiff diff_layout(const World& world, const Subgraph& wanted);

/// Rotates a subgraph 90° clockwise around 0,0.
[[nodiscard]] Subgraph rotated(Subgraph subgraph);

[[nodiscard]] Subgraph moved_to(Subgraph subgraph, Tile center);

/// Returns an unbuilt copy of a struct on another tile, with those of its connections that are
/// still in reach from there.
[[nodiscard]] Subgraph moved_struct(const World& world, StructId id, Tile to);

/// Returns the fewest new structs that connect two tiles along a straight line. An empty end tile
/// gets a struct too. The limits on connections are not checked here, but by `World::insert`.
[[nodiscard]] Result<Subgraph> plan_chain(const World& world, StructKind kind, Tile from, Tile to);

}  // namespace gridbox::graph
