#include "graph/flow/steady_state.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr double kNegligible = 1e-11;

/// Rates in a cycle are updated until they converge. To bound the time, there are at most this many
/// updates plus one per struct. A huge network of cycles that needs more gets slightly low rates.
constexpr int kMaxExtraUpdates = 300'000;

/// The data of one struct that an update reads, stored together. This is twice as fast as reading
/// the `Network`.
struct Node {
  double inflow = 0;
  double edge_rate = 0;
  std::uint32_t first_receiver = 0;
  std::uint8_t outbound = 0;
  std::uint8_t payload = 0;  ///< Zero if the struct is unbuilt or has no outbound connection.
  /// The number of its senders that the topological sort has not reached.
  std::uint8_t waiting = 0;
  bool is_queued = true;
};

/// Finds the steady-state rates by fixed-point iteration.
struct RateSolver {
  std::vector<Node> nodes;
  std::vector<StructId> receivers;

  explicit RateSolver(const World& world) : nodes(world.network().ledger().accounts()) {
    const Network& network = world.network();
    receivers.reserve(network.ledger().edges.size());
    network.for_each([&](StructId id) {
      const bool can_pay = network.outbound(id) > 0 && world.is_active(id);
      nodes[id] = {.inflow = to_units(world.output(id)),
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

  /// Sorts the structs topologically, with those in or after a cycle at the end. In this order,
  /// most structs need only one update.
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

  /// Passes any increase in a struct's inflow on to its receivers, and adds them to the queue.
  void update(StructId id, std::vector<StructId>& queue) {
    Node& node = nodes[id];
    node.is_queued = false;
    if (node.payload == 0) return;
    const double rise =
        std::min<double>(node.payload, node.inflow / node.outbound) - node.edge_rate;
    if (rise < kNegligible) return;
    node.edge_rate += rise;
    for (const StructId to : receivers_of(node)) {
      nodes[to].inflow += rise;
      if (!std::exchange(nodes[to].is_queued, true)) queue.push_back(to);
    }
  }
};

}  // namespace

SteadyState::SteadyState(const World& world) {
  RateSolver solver(world);
  std::vector<StructId> queue = solver.upstream_first(world.network());
  const std::size_t max_updates = queue.size() + kMaxExtraUpdates;
  for (std::size_t next = 0; next < std::min(queue.size(), max_updates); ++next) {
    solver.update(queue[next], queue);
  }
  inflow_.resize(solver.nodes.size());
  edge_rate_.resize(solver.nodes.size());
  std::ranges::transform(solver.nodes, inflow_.begin(), &Node::inflow);
  std::ranges::transform(solver.nodes, edge_rate_.begin(), &Node::edge_rate);
}

}  // namespace gridbox::graph
