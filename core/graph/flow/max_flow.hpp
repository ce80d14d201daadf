#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// The maximum flow into one struct, and the minimum cut that limits it. It assumes that each
/// struct could divide its currency freely, and that each connection carries at most its payload.
struct MaxFlow {
  Currency max_inflow = 0;

  // These two lists form the minimum cut nearest to the struct. The edges' payloads and the
  // sources' outputs add up to `max_inflow`.
  std::vector<Edge> saturated_edges;
  std::vector<StructId> exhausted_sources;

  /// The unbuilt structs that could add to the flow once they are built.
  std::vector<StructId> unbuilt;
};

/// Computes the maximum flow into `sink`, not counting the sink's own output.
[[nodiscard]] MaxFlow max_flow(const World& world, StructId sink);

}  // namespace gridbox::graph
