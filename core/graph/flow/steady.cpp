#include "graph/flow/steady.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr double kNegligible = 1e-11;

/// Cycles are gone round until they settle. This many updates, beyond one for each struct, bound
/// the time; a huge tangle of cycles that needs more gets rates that are a little low.
constexpr int kMostExtraUpdates = 300'000;

/// Each sender before its receivers as far as cycles allow, so that most structs are updated once.
std::deque<StructId> upstream_first(const Network& network) {
  std::deque<StructId> order;
  std::vector<std::uint8_t> waiting(network.ledger().accounts());
  network.for_each([&](StructId id) {
    waiting[id] = network.inbound(id);
    if (waiting[id] == 0) order.push_back(id);
  });
  for (std::size_t next = 0; next < order.size();) {
    network.for_each_receiver(order[next++], [&](StructId to) {
      if (--waiting[to] == 0) order.push_back(to);
    });
  }
  network.for_each([&](StructId id) {
    if (waiting[id] > 0) order.push_back(id);
  });
  return order;
}

}  // namespace

SteadyState::SteadyState(const World& world)
    : intake_(world.network().ledger().accounts()), share_(intake_.size()) {
  const Network& network = world.network();
  std::ranges::transform(network.ledger().output, intake_.begin(), to_units);
  std::deque<StructId> queue = upstream_first(network);
  std::vector<std::uint8_t> is_queued(intake_.size(), 1);

  for (int left = network.size() + kMostExtraUpdates; left > 0 && !queue.empty(); --left) {
    const StructId id = queue.front();
    queue.pop_front();
    is_queued[id] = 0;
    if (network.outbound(id) == 0 || !world.is_active(id)) continue;

    const double payload = network.ledger().payload[id];
    const double rise = std::min(payload, intake_[id] / network.outbound(id)) - share_[id];
    if (rise < kNegligible) continue;
    share_[id] += rise;
    network.for_each_receiver(id, [&](StructId to) {
      intake_[to] += rise;
      if (std::exchange(is_queued[to], 1) == 0) queue.push_back(to);
    });
  }
}

}  // namespace gridbox::graph
