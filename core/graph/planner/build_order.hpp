#pragma once

#include <optional>
#include <vector>

#include "graph/planner/planner.hpp"
#include "graph/planner/yield_model.hpp"

namespace gridbox::graph::planner {

/// Returns the nodes that the finished network would never pay for, and that therefore need
/// scaffolding. The farthest comes first, so that no node blocks the scaffolding of another.
[[nodiscard]] std::vector<int> unpaid_nodes(const CellReachGraph& graph, YieldModel& yields,
                                            const NetworkDesign& design);

/// Works out the order in which to build a design, and writes it as a script that ends with every
/// beacon lit. Returns nothing unless the script wins under the game's own rules.
[[nodiscard]] std::optional<Plan> make_plan(const CellReachGraph& graph, YieldModel& yields,
                                            const NetworkDesign& design);

}  // namespace gridbox::graph::planner
