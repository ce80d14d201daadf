#pragma once

#include <string>
#include <string_view>

#include "graph/level/level.hpp"

/// A player's network in the short form that a challenge's link carries (see `docs/formats.md`).
namespace gridbox::graph {

/// Packs the structs and connections that the player has added to a puzzle's world.
[[nodiscard]] std::string pack_network(const Level::Puzzle& puzzle, const World& world);

/// Reads a packed network, which may come from a stranger. It fails if the text is garbled, or has
/// a piece that the puzzle does not offer. It does not check where structs stand or what they
/// reach.
[[nodiscard]] Result<Subgraph> unpack_network(const Level::Puzzle& puzzle, std::string_view text);

}  // namespace gridbox::graph
