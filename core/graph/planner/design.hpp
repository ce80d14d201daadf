#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "graph/planner/cell_reach_graph.hpp"

namespace gridbox::graph::planner {

/// One struct of a `NetworkDesign`, with the indexes of the nodes that it sends to.
struct DesignNode {
  StructKind kind = Relay;
  Cell cell = kNoCell;
  std::uint8_t inbound = 0;
  std::uint8_t outbound = 0;
  std::array<std::int16_t, kMaxOutbound> targets{};

  [[nodiscard]] std::span<const std::int16_t> receivers() const {
    return std::span(targets).first(outbound);
  }
  [[nodiscard]] bool can_send() const { return outbound < spec_of(kind).max_outbound; }
  [[nodiscard]] bool can_receive() const { return inbound < spec_of(kind).max_inbound; }
};

/// A candidate network, in a compact form that the searches can copy and change quickly. Its first
/// nodes are the beacons.
struct NetworkDesign {
  std::vector<DesignNode> nodes;

  [[nodiscard]] static NetworkDesign of_beacons(const CellReachGraph& graph);

  /// Converts a subgraph. It leaves out anything that no plan could contain, such as a struct on a
  /// tile that currency can never reach.
  [[nodiscard]] static NetworkDesign of(const CellReachGraph& graph, const Subgraph& network);

  [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }
  [[nodiscard]] int cost() const;

  [[nodiscard]] bool is_connected(int from, int to) const {
    return std::ranges::count(nodes[from].receivers(), to) > 0;
  }

  /// Whether the limits on connections allow this one. It does not check that the nodes are in
  /// reach.
  [[nodiscard]] bool can_connect(int from, int to) const {
    return from != to && nodes[from].can_send() && nodes[to].can_receive() &&
           !is_connected(from, to) && !is_connected(to, from);
  }

  int add(StructKind kind, Cell cell = kNoCell);
  void connect(int from, int to);
  void disconnect(int from, int to);

  void for_each_sender(int to, auto&& visit) const {
    for (int from = 0, left = nodes[to].inbound; left > 0; ++from) {
      if (!is_connected(from, to)) continue;
      --left;
      visit(from);
    }
  }

  /// Returns the structs that the player would place, unbuilt, and all connections.
  [[nodiscard]] Subgraph to_subgraph(const CellReachGraph& graph) const;

  /// Computes the same rates as `SteadyState`. On entry `inflow` holds each node's output, and on
  /// return it also includes what the node receives. It is fastest if receivers come before their
  /// senders. Returns the number of passes, as a measure of the work.
  [[nodiscard]] int propagate_flow(std::span<double> inflow) const;
};

/// An existing network that a search tries to stay close to. It may be empty.
class ReferenceDesign {
public:
  ReferenceDesign(const CellReachGraph& graph, NetworkDesign design)
      : design_(std::move(design)), node_at_(graph.size(), -1) {
    for (int i = 0; i < design_.size(); ++i) node_at_[design_.nodes[i].cell] = i;
  }

  [[nodiscard]] const NetworkDesign& design() const { return design_; }
  [[nodiscard]] bool is_empty() const { return design_.nodes.empty(); }

  /// Returns the index of this design's node that has the same kind and cell as `node`, or -1.
  [[nodiscard]] int match_of(const DesignNode& node) const {
    const int match = node_at_[node.cell];
    return match >= 0 && design_.nodes[match].kind == node.kind ? match : -1;
  }

private:
  NetworkDesign design_;
  std::vector<int> node_at_;  ///< For each cell, the index of the node on it, or -1.
};

/// Whether the game's own rules accept the design and confirm that it feeds every beacon.
[[nodiscard]] bool wins(const CellReachGraph& graph, const NetworkDesign& design);

/// Whether to stop working on a design, because the time is up.
using ShouldAbandon = std::function<bool(const NetworkDesign&)>;

}  // namespace gridbox::graph::planner
