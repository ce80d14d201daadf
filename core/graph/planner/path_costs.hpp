#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/planner/cell_reach_graph.hpp"

namespace gridbox::graph::planner {

/// A cost for each cell, which is `kInfinity` where there is no path.
using CostMap = std::vector<std::int16_t>;

/// The costs of the cheapest paths from every cell to a goal. A path costs as much as the structs
/// on it.
struct PathCosts {
  /// The cost from each cell to the goal, including the struct on that cell.
  CostMap from_cell;
  /// For each of `kinds`, the cost from each cell if a struct of that kind already stands there.
  std::vector<CostMap> from_struct;

  /// `goals` gives the cost of ending a path at each cell, or `kInfinity` for a cell that is not a
  /// goal.
  PathCosts(const CellReachGraph& graph, std::span<const StructKind> kinds, CostMap goals);

  [[nodiscard]] static PathCosts to(const CellReachGraph& graph, std::span<const StructKind> kinds,
                                    Cell goal);
};

}  // namespace gridbox::graph::planner
