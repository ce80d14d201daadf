#pragma once

#include "graph/planner/yield_model.hpp"

/// Lower bounds on the cost of a winning network. Each one solves a relaxation of the rules, and
/// returns `kInfinity` if even the relaxed level cannot be won.
namespace gridbox::graph::planner {

/// Returns the cost of the farms and Pumps needed to make enough, if every farm had the best cell.
[[nodiscard]] int supply_bound(const CellReachGraph& graph, const YieldModel& yields);

/// Returns the cost of the cheapest Steiner forest that connects a few widely spaced beacons to
/// sources of currency. It ignores the limits on connections and on what they carry.
[[nodiscard]] int steiner_bound(const CellReachGraph& graph, const YieldModel& yields);

/// Returns the cost of a minimum-cost flow. It assumes that structs can divide currency freely, and
/// charges only for the fraction of a struct's capacity that is used.
[[nodiscard]] int flow_bound(const CellReachGraph& graph, const YieldModel& yields);

}  // namespace gridbox::graph::planner
