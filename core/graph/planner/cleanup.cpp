#include "graph/planner/cleanup.hpp"

#include <algorithm>

#include "graph/planner/build_order.hpp"

namespace gridbox::graph::planner {
namespace {

void drop_unused_edges(const CellReachGraph& graph, NetworkDesign& design,
                       const Subgraph& reference, const FinalDesignCheck& accepts) {
  for (int from = 0; from < design.size(); ++from) {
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

void pay_directly(const CellReachGraph& graph, NetworkDesign& design, int unpaid,
                  const FinalDesignCheck& accepts) {
  const std::size_t before = unpaid_nodes(graph, design).size();
  for (int from = 0; from < design.size(); ++from) {
    const DesignNode& sender = design.nodes[from];
    if (!design.can_connect(from, unpaid)) continue;
    if (!graph.reach(sender.kind, sender.cell).has(design.nodes[unpaid].cell)) continue;
    design.connect(from, unpaid);
    if (unpaid_nodes(graph, design).size() < before && accepts(design)) return;
    design.disconnect(from, unpaid);
  }
}

}  // namespace

NetworkDesign cleaned_up(const CellReachGraph& graph, NetworkDesign design,
                         const Subgraph& reference, const FinalDesignCheck& accepts) {
  drop_unused_edges(graph, design, reference, accepts);
  if (std::ranges::count(design.nodes, Command, &DesignNode::kind) == 0) {
    design.add(Command, graph.command());
  }
  for (const int node : unpaid_nodes(graph, design)) pay_directly(graph, design, node, accepts);
  return design;
}

}  // namespace gridbox::graph::planner
