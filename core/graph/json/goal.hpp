#pragma once

#include "common/json.hpp"
#include "graph/play/campaign.hpp"

/// The parts of the view that only a world with beacons has.
namespace gridbox::graph::json {

/// The beacons, the cost and the result. Null in Classic.
[[nodiscard]] Json goal_of(const Session& session);

/// Why the queried beacon is dark. Null for any other struct.
[[nodiscard]] Json diagnosis_of(const Game& game);

/// The level map.
[[nodiscard]] Json levels_of(const Campaign& campaign, const Session& playing);

}  // namespace gridbox::graph::json
