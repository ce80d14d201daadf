#pragma once

#include <optional>
#include <vector>

#include "graph/plan/design.hpp"
#include "graph/plan/planner.hpp"

namespace gridbox::graph::plan {

/// The nodes that need scaffolding, the farthest first, so that none stands in another's way.
[[nodiscard]] std::vector<int> unpaid_nodes(const Field& field, const Design& design);

/// Works out how to build a design from nothing. Its script, which runs until every beacon is lit,
/// is played under the rules as it is written, and there is no plan unless it wins.
[[nodiscard]] std::optional<Plan> plan_for(const Field& field, const Design& design);

}  // namespace gridbox::graph::plan
