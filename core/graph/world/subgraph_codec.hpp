#pragma once

#include <string>
#include <string_view>

#include "common/error.hpp"
#include "graph/world/subgraph.hpp"

namespace gridbox::graph {

/// Encodes a subgraph as a compact text for saves (see `docs/formats.md`). Writing a large world as
/// JSON values would take ten times as long, and stall the page.
[[nodiscard]] std::string encode_subgraph(const Subgraph& subgraph);

/// Decodes that text, and checks its syntax and number ranges. `World::insert` checks the game's
/// rules.
[[nodiscard]] Result<Subgraph> decode_subgraph(std::string_view text);

}  // namespace gridbox::graph
