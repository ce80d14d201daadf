#include "graph/flow/diagnosis.hpp"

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

}  // namespace

bool is_lit(const World& world, const SteadyState& steady, StructId beacon) {
  const Ledger& ledger = world.network().ledger();
  if (ledger.balance[beacon] < ledger.dues[beacon]) return false;
  if (steady.is_fed(world, beacon)) return true;
  Currency arriving = 0;
  world.network().for_each_sender(beacon, [&](StructId from) {
    if (ledger.balance[from] >= ledger.dues[from]) arriving += kOne;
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
    return {.cause = Cause::Building, .most = most, .structs = std::move(flow.unbuilt)};
  }
  if (most == 0) return {.cause = Cause::Unconnected};
  return {.cause = flow.full_links.empty() ? Cause::Shortage : Cause::Bottleneck,
          .most = most,
          .links = std::move(flow.full_links),
          .structs = std::move(flow.spent_makers)};
}

}  // namespace gridbox::graph
