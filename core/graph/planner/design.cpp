#include "graph/planner/design.hpp"

#include <algorithm>

namespace gridbox::graph::planner {

NetworkDesign NetworkDesign::of_beacons(const CellReachGraph& graph) {
  NetworkDesign design;
  for (int i = 0; i < graph.beacons(); ++i) design.add(Beacon, graph.beacon(i));
  return design;
}

NetworkDesign NetworkDesign::of(const CellReachGraph& graph, const Subgraph& network) {
  NetworkDesign design = of_beacons(graph);
  design.add(Command, graph.command());
  const Area& area = graph.puzzle().map.area;
  for (const auto& [tile, kind, balance] : network.structs) {
    const bool fits = area.contains(tile) && graph.sites(kind).has(graph.cell(tile));
    if (fits && !spec_of(kind).is_fixed) design.add(kind, graph.cell(tile));
  }
  const auto index_of = [&](Tile tile) {
    const auto stands_there = [&](const DesignNode& node) { return graph.tile(node.cell) == tile; };
    return static_cast<int>(std::ranges::find_if(design.nodes, stands_there) -
                            design.nodes.begin());
  };
  for (const Connection& connection : network.connections) {
    const int from = index_of(connection.from);
    const int to = index_of(connection.to);
    if (std::max(from, to) < design.size() && design.can_connect(from, to)) {
      design.connect(from, to);
    }
  }
  return design;
}

int NetworkDesign::cost() const {
  int cost = 0;
  for (const DesignNode& node : nodes) cost += spec_of(node.kind).cost;
  return cost;
}

int NetworkDesign::add(StructKind kind, Cell cell) {
  nodes.push_back({.kind = kind, .cell = cell});
  return size() - 1;
}

void NetworkDesign::connect(int from, int to) {
  nodes[from].targets[nodes[from].outbound++] = to;
  ++nodes[to].inbound;
}

void NetworkDesign::disconnect(int from, int to) {
  DesignNode& sender = nodes[from];
  --sender.outbound;
  *std::ranges::find(sender.targets, to) = sender.targets[sender.outbound];
  --nodes[to].inbound;
}

Subgraph NetworkDesign::to_subgraph(const CellReachGraph& graph) const {
  Subgraph subgraph;
  for (const DesignNode& node : nodes) {
    const Tile tile = graph.tile(node.cell);
    if (!spec_of(node.kind).is_fixed) subgraph.structs.push_back(unbuilt(node.kind, tile));
    for (const int to : node.receivers()) {
      subgraph.connections.push_back({.from = tile, .to = graph.tile(nodes[to].cell)});
    }
  }
  const auto distance = [&graph](Tile tile) {
    return std::pair(tile == Tile{} ? -1 : graph.distance(graph.cell(tile)), tile);
  };
  std::ranges::sort(subgraph.structs, {},
                    [&](const auto& placed) { return distance(placed.tile); });
  std::ranges::sort(subgraph.connections, {}, [&](const Connection& connection) {
    return std::pair(distance(connection.from), connection.to);
  });
  return subgraph;
}

int NetworkDesign::propagate_flow(std::span<double> inflow) const {
  constexpr double kNegligible = 1e-9;
  constexpr int kFewNodes = 64;
  std::array<double, kFewNodes> few{};
  std::vector<double> many(size() > kFewNodes ? size() : 0);
  const std::span<double> sent = many.empty() ? std::span<double>(few) : many;

  int passes = 0;
  for (bool is_stale = true; std::exchange(is_stale, false); ++passes) {
    for (int from = size() - 1; from >= 0; --from) {
      const DesignNode& node = nodes[from];
      if (node.outbound == 0) continue;
      const double payload = spec_of(node.kind).payload;
      const double rise = std::min(payload, inflow[from] / node.outbound) - sent[from];
      if (rise < kNegligible) continue;
      sent[from] += rise;
      for (const int to : node.receivers()) {
        inflow[to] += rise;
        is_stale = is_stale || to > from;
      }
    }
  }
  return passes;
}

bool wins(const CellReachGraph& graph, const NetworkDesign& design) {
  Subgraph built = design.to_subgraph(graph);
  for (PlacedStruct& placed : built.structs) placed.balance = 0;
  Simulation simulation(Level{.puzzle = graph.puzzle()}.start());
  return simulation.apply(action::Paste{std::move(built)}) && feeds_every_beacon(simulation);
}

}  // namespace gridbox::graph::planner
