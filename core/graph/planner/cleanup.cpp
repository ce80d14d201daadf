#include "graph/planner/cleanup.hpp"

#include <algorithm>

#include "graph/planner/build_order.hpp"

namespace gridbox::graph::planner {
namespace {

void drop_unused_edges(const CellReachGraph& graph, NetworkDesign& design,
                       const Subgraph& reference, const FinalDesignCheck& accepts,
                       const ShouldAbandon& should_abandon) {
  for (int from = 0; from < design.size(); ++from) {
    if (should_abandon(design)) return;
    const DesignNode sender = design.nodes[from];
    for (const int to : sender.receivers()) {
      const Connection edge{.from = graph.tile(sender.cell),
                            .to = graph.tile(design.nodes[to].cell)};
      if (std::ranges::count(reference.connections, edge) > 0) continue;
      design.disconnect(from, to);
      if (!accepts(design)) design.connect(from, to);
    }
  }
}

void pay_directly(const CellReachGraph& graph, YieldModel& yields, NetworkDesign& design,
                  int unpaid, const FinalDesignCheck& accepts) {
  const std::size_t before = unpaid_nodes(graph, yields, design).size();
  for (int from = 0; from < design.size(); ++from) {
    const DesignNode& sender = design.nodes[from];
    if (!design.can_connect(from, unpaid)) continue;
    if (!graph.reach(sender.kind, sender.cell).has(design.nodes[unpaid].cell)) continue;
    design.connect(from, unpaid);
    if (unpaid_nodes(graph, yields, design).size() < before && accepts(design)) return;
    design.disconnect(from, unpaid);
  }
}

}  // namespace

NetworkDesign cleaned_up(const CellReachGraph& graph, YieldModel& yields, NetworkDesign design,
                         const Subgraph& reference, const FinalDesignCheck& accepts,
                         const ShouldAbandon& should_abandon) {
  drop_unused_edges(graph, design, reference, accepts, should_abandon);
  if (std::ranges::count(design.nodes, Command, &DesignNode::kind) == 0) {
    design.add(Command, graph.command());
  }
  for (const int node : unpaid_nodes(graph, yields, design)) {
    if (should_abandon(design)) break;
    pay_directly(graph, yields, design, node, accepts);
  }
  return design;
}

}  // namespace gridbox::graph::planner
