#include "graph/flow/steady.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr double kNegligible = 1e-11;

/// Cycles are gone round until they settle. This many updates, beyond one for each struct, bound
/// the time; a huge tangle of cycles that needs more gets rates that are a little low.
constexpr int kMostExtraUpdates = 300'000;

/// What an update reads of one struct, side by side. Following the network's own lists takes twice
/// as long.
struct Node {
  double intake = 0;
  double share = 0;
  std::uint32_t first_receiver = 0;
  std::uint8_t outbound = 0;
  std::uint8_t payload = 0;  ///< Zero if it can pass nothing on.
  std::uint8_t waiting = 0;  ///< Senders that are not yet in the first order.
  bool is_queued = true;
};

struct Flows {
  std::vector<Node> nodes;
  std::vector<StructId> receivers;

  explicit Flows(const World& world) : nodes(world.network().ledger().accounts()) {
    const Network& network = world.network();
    receivers.reserve(network.ledger().links.size());
    network.for_each([&](StructId id) {
      const bool can_pay = network.outbound(id) > 0 && world.is_active(id);
      nodes[id] = {.intake = to_units(world.output(id)),
                   .first_receiver = static_cast<std::uint32_t>(receivers.size()),
                   .outbound = static_cast<std::uint8_t>(network.outbound(id)),
                   .payload = can_pay ? network.ledger().payload[id] : std::uint8_t{0},
                   .waiting = static_cast<std::uint8_t>(network.inbound(id))};
      network.for_each_receiver(id, [&](StructId to) { receivers.push_back(to); });
    });
  }

  [[nodiscard]] std::span<const StructId> receivers_of(const Node& node) const {
    return std::span(receivers).subspan(node.first_receiver, node.outbound);
  }

  /// Each sender before its receivers as far as cycles allow, so that most are updated once.
  std::vector<StructId> upstream_first(const Network& network) {
    std::vector<StructId> order;
    order.reserve(network.size());
    network.for_each([&](StructId id) {
      if (nodes[id].waiting == 0) order.push_back(id);
    });
    for (std::size_t next = 0; next < order.size();) {
      for (const StructId to : receivers_of(nodes[order[next++]])) {
        if (--nodes[to].waiting == 0) order.push_back(to);
      }
    }
    network.for_each([&](StructId id) {
      if (nodes[id].waiting > 0) order.push_back(id);
    });
    return order;
  }

  /// Passes on what the struct has gained, and queues the receivers that were not queued.
  void update(StructId id, std::vector<StructId>& queue) {
    Node& node = nodes[id];
    node.is_queued = false;
    if (node.payload == 0) return;
    const double rise = std::min<double>(node.payload, node.intake / node.outbound) - node.share;
    if (rise < kNegligible) return;
    node.share += rise;
    for (const StructId to : receivers_of(node)) {
      nodes[to].intake += rise;
      if (!std::exchange(nodes[to].is_queued, true)) queue.push_back(to);
    }
  }
};

}  // namespace

SteadyState::SteadyState(const World& world) {
  Flows flows(world);
  std::vector<StructId> queue = flows.upstream_first(world.network());
  const std::size_t most_updates = queue.size() + kMostExtraUpdates;
  for (std::size_t next = 0; next < std::min(queue.size(), most_updates); ++next) {
    flows.update(queue[next], queue);
  }
  intake_.resize(flows.nodes.size());
  share_.resize(flows.nodes.size());
  std::ranges::transform(flows.nodes, intake_.begin(), &Node::intake);
  std::ranges::transform(flows.nodes, share_.begin(), &Node::share);
}

}  // namespace gridbox::graph
