#pragma once

#include "graph/planner/exact_search.hpp"

namespace gridbox::graph::planner {

/// Cleans up a design's connections, which the searches ignore because they cost nothing. It
/// removes those that are not needed, unless `reference` has them, and adds any that make
/// scaffolding unnecessary. The result still passes `accepts`.
[[nodiscard]] NetworkDesign cleaned_up(const CellReachGraph& graph, NetworkDesign design,
                                       const Subgraph& reference, const FinalDesignCheck& accepts);

}  // namespace gridbox::graph::planner
