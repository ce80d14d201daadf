#pragma once

#include "graph/planner/exact_search.hpp"

namespace gridbox::graph::planner {

/// Cleans up a design's connections, which the searches ignore because they cost nothing. It
/// removes those that are not needed, unless `reference` has them, and adds any that make
/// scaffolding unnecessary. The result still passes `accepts`, even if the work is abandoned
/// midway.
[[nodiscard]] NetworkDesign cleaned_up(const CellReachGraph& graph, YieldModel& yields,
                                       NetworkDesign design, const Subgraph& reference,
                                       const FinalDesignCheck& accepts,
                                       const ShouldAbandon& should_abandon);

}  // namespace gridbox::graph::planner
