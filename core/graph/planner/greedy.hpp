#pragma once

#include <optional>

#include "graph/planner/yield_model.hpp"

namespace gridbox::graph::planner {

/// Plays the obvious strategy. It repeatedly adds the cheapest path to a dark beacon, from the
/// Command Node or a new farm, choosing the one that helps most for its cost. Paths never share
/// structs. Returns nothing if it gets stuck, or is abandoned, before every beacon is lit.
[[nodiscard]] std::optional<NetworkDesign> greedy_design(
    const CellReachGraph& graph, YieldModel yields, const ShouldAbandon& should_abandon = nullptr);

}  // namespace gridbox::graph::planner
