#include "graph/flow/diagnosis.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {
namespace {

using Cause = BeaconDiagnosis::Cause;

/// Returns the beacon, followed by the structs that have a path to it through structs that pass a
/// test, nearest first.
std::vector<StructId> upstream_of(const Network& network, StructId beacon, auto passes) {
  std::vector<std::uint8_t> is_seen(network.ledger().accounts());
  return network.search({beacon}, Direction::Upstream, [&](StructId id) {
    return std::exchange(is_seen[id], 1) == 0 && passes(id);
  });
}

/// Searches upstream from the beacon, through structs that cannot always pay, for the first one
/// that splits its inflow over several connections. A struct with a single connection only passes a
/// shortage on, so it is not the cause.
StructId find_starved_struct(const World& world, const SteadyState& steady, StructId beacon) {
  const std::vector<StructId> starved = upstream_of(world.network(), beacon, [&](StructId id) {
    return world.is_active(id) && !steady.is_fed(world, id);
  });
  const auto splitter = std::ranges::find_if(starved, [&](StructId id) {
    return world.network().outbound(id) > 1 && steady.edge_rate(id) > 0;
  });
  return splitter == starved.end() ? starved.back() : *splitter;
}

/// Returns the first struct of each path to the beacon that no currency will ever enter. If all
/// such paths are cycles, it returns the struct that is farthest from the beacon.
std::vector<StructId> find_unfed(const World& world, const SteadyState& steady, StructId beacon) {
  const Network& network = world.network();
  // Currency will also reach everything behind an unbuilt struct that is being paid for.
  std::vector<std::uint8_t> is_unfed(network.ledger().accounts());
  std::vector<StructId> being_built;
  network.for_each([&](StructId id) {
    is_unfed[id] = id != beacon && steady.inflow(id) == 0 ? 1 : 0;
    if (steady.inflow(id) > 0 && steady.edge_rate(id) == 0) being_built.push_back(id);
  });
  network.search(being_built, Direction::Downstream,
                 [&](StructId id) { return std::exchange(is_unfed[id], 0) != 0; });
  if (std::ranges::count(is_unfed, 1) == 0) return {};

  std::vector<StructId> unfed = upstream_of(network, beacon, [](StructId) { return true; });
  std::erase_if(unfed, [&is_unfed](StructId id) { return is_unfed[id] == 0; });
  if (unfed.empty()) return unfed;
  const StructId farthest = unfed.back();
  std::erase_if(unfed, [&network](StructId id) { return network.inbound(id) > 0; });
  return unfed.empty() ? std::vector{farthest} : unfed;
}

}  // namespace

bool is_lit(const World& world, const SteadyState& steady, StructId beacon) {
  const CurrencyLedger& ledger = world.network().ledger();
  if (ledger.balance[beacon] < ledger.dues[beacon]) return false;
  if (steady.is_fed(world, beacon)) return true;
  Currency arriving = 0;
  world.network().for_each_sender(beacon, [&](StructId from) {
    if (ledger.balance[from] >= ledger.dues[from]) arriving += ledger.payload[from] * kUnit;
  });
  return arriving >= ledger.dues[beacon] && ledger.balance[beacon] >= kUnit;
}

BeaconDiagnosis diagnose(const World& world, const SteadyState& steady, StructId beacon) {
  MaxFlow flow = max_flow(world, beacon);
  const auto result = [&flow](Cause cause, std::vector<StructId> structs = {}) {
    return BeaconDiagnosis{
        .cause = cause, .max_inflow = flow.max_inflow, .structs = std::move(structs)};
  };
  if (steady.is_fed(world, beacon)) return result(Cause::None);
  if (flow.max_inflow >= world.burn(beacon)) {
    return result(Cause::Starved, {find_starved_struct(world, steady, beacon)});
  }

  BeaconDiagnosis diagnosis = result(Cause::Unconnected);
  if (!flow.unbuilt.empty()) {
    diagnosis = result(Cause::Building, std::move(flow.unbuilt));
  } else if (flow.max_inflow > 0) {
    if (flow.saturated_edges.empty()) return result(Cause::Shortage, flow.exhausted_sources);
    diagnosis = result(Cause::Bottleneck, std::move(flow.exhausted_sources));
    diagnosis.edges = std::move(flow.saturated_edges);
  }
  diagnosis.unfed = find_unfed(world, steady, beacon);
  return diagnosis;
}

}  // namespace gridbox::graph
