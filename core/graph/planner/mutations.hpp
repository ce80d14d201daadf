#pragma once

#include "graph/planner/design_editor.hpp"

namespace gridbox::graph::planner {

/// Applies one or more random mutations to the editor's design, and then repairs it. One mutation
/// moves structs towards `reference`, unless that is empty. Returns false if the repair failed and
/// the design is unusable.
bool mutate(DesignEditor& editor, const NetworkDesign& reference);

}  // namespace gridbox::graph::planner
