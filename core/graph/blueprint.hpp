#pragma once

#include "graph/world/world.hpp"

/// Patches of many structs at once: what pasting and laying a chain add.
namespace gridbox::graph {

inline constexpr int kMostCopied = 2000;
inline constexpr int kLongestChain = 500;  ///< In tiles.

/// The area's structs as new ones, with the connections between them, centred on 0,0.
[[nodiscard]] Result<Patch> copy_of(const Network& network, const Area& area);

/// The player's structs as new ones, and all the connections, in a set order.
[[nodiscard]] Patch layout_of(const World& world);

/// What one patch has, and the other has not.
[[nodiscard]] Patch without(const Patch& patch, const Patch& other);

/// A quarter turn clockwise about 0,0.
[[nodiscard]] Patch rotated(Patch patch);

[[nodiscard]] Patch moved_to(Patch patch, Tile center);

/// A struct as a new one on another tile, with those of its connections that still reach.
[[nodiscard]] Patch relocated(const World& world, StructId id, Tile to);

/// The fewest new structs on the straight line that connect one tile to another. Each end gets one
/// too, unless a struct stands there. Limits on connections are left for `World::insert` to check.
[[nodiscard]] Result<Patch> chain(const World& world, Kind kind, Tile from, Tile to);

}  // namespace gridbox::graph
