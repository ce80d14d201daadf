#include "graph/flow/diagnosis.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {
namespace {

using Cause = Diagnosis::Cause;

/// Going upstream through starved structs, the first that spreads too little over several
/// connections. A struct with one connection only passes a shortage on.
std::vector<StructId> find_culprit(const World& world, const SteadyState& steady, StructId beacon) {
  const Network& network = world.network();
  std::vector<StructId> queue{beacon};
  std::vector<bool> is_seen(network.ledger().accounts());
  for (std::size_t next = 0; next < queue.size();) {
    const StructId id = queue[next++];
    if (network.outbound(id) > 1 && steady.share(id) > 0) return {id};
    network.for_each_sender(id, [&](StructId from) {
      if (is_seen[from] || !world.is_active(from) || steady.is_fed(world, from)) return;
      is_seen[from] = true;
      queue.push_back(from);
    });
  }
  return {queue.back()};
}

/// The beacon, and then each struct from which a path leads to it, the nearest first.
std::vector<StructId> upstream_of(const Network& network, StructId beacon) {
  std::vector<StructId> found{beacon};
  std::vector<bool> is_found(network.ledger().accounts());
  for (std::size_t next = 0; next < found.size();) {
    network.for_each_sender(found[next++], [&](StructId from) {
      if (!is_found[from]) found.push_back(from);
      is_found[from] = true;
    });
  }
  return found;
}

/// Marks the structs that no currency will ever enter, even once all are built.
std::vector<bool> find_dry(const World& world, const SteadyState& steady) {
  const Network& network = world.network();
  std::vector<bool> is_dry(network.ledger().accounts());
  network.for_each([&](StructId id) { is_dry[id] = steady.intake(id) == 0; });
  std::vector<StructId> wetted;
  const auto wet = [&](StructId id) {
    if (is_dry[id]) wetted.push_back(id);
    is_dry[id] = false;
  };
  for (const Link& link : network.ledger().links) {
    if (!is_dry[link.from]) wet(link.to);
  }
  for (std::size_t next = 0; next < wetted.size();) network.for_each_receiver(wetted[next++], wet);
  return is_dry;
}

/// The first structs of the dry paths to the beacon. If those are all cycles, the struct that is
/// farthest from the beacon stands for them.
std::vector<StructId> find_unfed(const World& world, const SteadyState& steady, StructId beacon) {
  const Network& network = world.network();
  std::vector<bool> is_dry = find_dry(world, steady);
  is_dry[beacon] = false;
  if (std::ranges::count(is_dry, true) == 0) return {};
  std::vector<StructId> dry = upstream_of(network, beacon);
  std::erase_if(dry, [&is_dry](StructId id) { return !is_dry[id]; });
  if (dry.empty()) return dry;
  const StructId farthest = dry.back();
  std::erase_if(dry, [&network](StructId id) { return network.inbound(id) > 0; });
  return dry.empty() ? std::vector{farthest} : dry;
}

}  // namespace

bool is_lit(const World& world, const SteadyState& steady, StructId beacon) {
  const Ledger& ledger = world.network().ledger();
  if (ledger.balance[beacon] < ledger.dues[beacon]) return false;
  if (steady.is_fed(world, beacon)) return true;
  Currency arriving = 0;
  world.network().for_each_sender(beacon, [&](StructId from) {
    if (ledger.balance[from] >= ledger.dues[from]) arriving += ledger.payload[from] * kOne;
  });
  return arriving >= ledger.dues[beacon] && ledger.balance[beacon] >= kOne;
}

Diagnosis diagnose(const World& world, const SteadyState& steady, StructId beacon) {
  MaxFlow flow = max_flow(world, beacon);
  const Currency most = flow.most;
  if (steady.is_fed(world, beacon)) return {.cause = Cause::None, .most = most};
  if (most >= world.burn(beacon)) {
    return {.cause = Cause::Starved, .most = most, .structs = find_culprit(world, steady, beacon)};
  }
  if (!flow.unbuilt.empty()) {
    return {.cause = Cause::Building,
            .most = most,
            .structs = std::move(flow.unbuilt),
            .unfed = find_unfed(world, steady, beacon)};
  }
  if (most == 0) return {.cause = Cause::Unconnected, .unfed = find_unfed(world, steady, beacon)};
  if (flow.full_links.empty()) {
    return {.cause = Cause::Shortage, .most = most, .structs = std::move(flow.spent_makers)};
  }
  return {.cause = Cause::Bottleneck,
          .most = most,
          .links = std::move(flow.full_links),
          .structs = std::move(flow.spent_makers),
          .unfed = find_unfed(world, steady, beacon)};
}

}  // namespace gridbox::graph
