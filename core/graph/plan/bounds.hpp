#pragma once

#include "graph/plan/harvest.hpp"

/// Costs that no winning network is below. Each relaxes the rules in its own way, and is
/// `kEndless` if no network wins even so.
namespace gridbox::graph::plan {

/// The farms and Pumps that could make enough, were each farm on the best spot.
[[nodiscard]] int supply_bound(const Field& field, const Harvest& harvest);

/// The cheapest Steiner forest that joins some far-flung beacons to anything that makes currency,
/// with no limit on connections or on what they carry.
[[nodiscard]] int steiner_bound(const Field& field, const Harvest& harvest);

/// The cheapest flow, if structs could choose where to send, and cost only the share of their
/// capacity that is used.
[[nodiscard]] int flow_bound(const Field& field, const Harvest& harvest);

}  // namespace gridbox::graph::plan
