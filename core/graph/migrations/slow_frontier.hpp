#pragma once

// Up to version 4, a Frontier run had a slower schedule, other grants and no events. Its save holds
// only the seed and the grants taken, so converting it needs those rules.

#include "common/error.hpp"
#include "common/json.hpp"

namespace gridbox::graph::migrations {

/// Converts the JSON of a session with such a run. The run keeps its map, beacons, network, pieces
/// and score, and joins today's schedule at the time that has as many beacons.
Result<> convert_slow_run(Json& session);

}  // namespace gridbox::graph::migrations
