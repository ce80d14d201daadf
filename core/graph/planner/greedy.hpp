#pragma once

#include <optional>
#include <vector>

#include "graph/planner/yield_model.hpp"

namespace gridbox::graph::planner {

/// Returns how much the beacons lack in all, each second, in the steady state.
[[nodiscard]] inline double total_shortfall(const CellReachGraph& graph, YieldModel& yields,
                                            const NetworkDesign& design) {
  const std::vector<double> inflow = yields.inflows(design);
  double total = 0;
  for (int i = 0; i < graph.beacons(); ++i) {
    const double shortfall = graph.burn(i) - inflow[i];
    if (shortfall > kEpsilon) total += shortfall;
  }
  return total;
}

/// Plays the obvious strategy. It repeatedly adds the cheapest path to a dark beacon, from the
/// Command Node or a new farm, choosing the one that helps most for its cost. Paths never share
/// structs. Returns nothing if it gets stuck, or is abandoned, before every beacon is lit.
[[nodiscard]] std::optional<NetworkDesign> greedy_design(
    const CellReachGraph& graph, YieldModel yields, const ShouldAbandon& should_abandon = nullptr);

}  // namespace gridbox::graph::planner
