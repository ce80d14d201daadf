#pragma once

#include <optional>

#include "graph/plan/design.hpp"
#include "graph/plan/planner.hpp"

namespace gridbox::graph::plan {

/// Works out how to build a design from nothing. Its script, which runs until every beacon is lit,
/// is played under the rules as it is written, and there is no plan unless it wins.
[[nodiscard]] std::optional<Plan> plan_for(const Field& field, const Design& design);

}  // namespace gridbox::graph::plan
