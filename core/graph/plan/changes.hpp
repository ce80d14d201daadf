#pragma once

#include "graph/plan/workbench.hpp"

namespace gridbox::graph::plan {

/// Makes a few random changes to the design on the bench, from moving one struct to tearing down a
/// region, and mends it. Some structs go to where `model` has them, if it has any. Returns false if
/// the design is spoilt.
bool change_at_random(Workbench& bench, const Design& model);

}  // namespace gridbox::graph::plan
