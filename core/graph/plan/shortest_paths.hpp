#pragma once

#include <optional>

#include "graph/plan/harvest.hpp"

namespace gridbox::graph::plan {

/// The plain way to play: run a shortest line to a dark beacon, from the Command Node or from a new
/// farm, whichever helps most for its cost, until all are lit. Nothing is shared or moved.
/// Returns nothing if that gets stuck.
[[nodiscard]] std::optional<Design> shortest_paths(const Field& field, Harvest harvest);

}  // namespace gridbox::graph::plan
