#include "graph/planner/path_costs.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace gridbox::graph::planner {

/// Runs Dijkstra's algorithm backwards from the goals. The first path found to a sender is its
/// cheapest, so each sender is visited once per kind.
PathCosts::PathCosts(const CellReachGraph& graph, std::span<const StructKind> kinds, CostMap goals)
    : from_cell(std::move(goals)), from_struct(kinds.size(), CostMap(graph.size(), kInfinity)) {
  using QueueEntry = std::pair<int, int>;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue;
  for (int cell = 0; cell < graph.size(); ++cell) {
    if (from_cell[cell] < kInfinity) queue.emplace(from_cell[cell], cell);
  }
  std::vector<CellSet> unseen;
  for (const StructKind kind : kinds) unseen.push_back(graph.sites(kind));

  while (!queue.empty()) {
    const auto [cost, cell] = queue.top();
    queue.pop();
    if (cost > from_cell[cell]) continue;
    for (std::size_t k = 0; k < kinds.size(); ++k) {
      const CellSet& senders = graph.reach(kinds[k], cell);
      if (!senders.intersects(unseen[k])) continue;
      (senders & unseen[k]).for_each([&](Cell sender) {
        unseen[k].remove(sender);
        from_struct[k][sender] = cost;
        const int total = cost + spec_of(kinds[k]).cost;
        if (total < from_cell[sender]) queue.emplace(from_cell[sender] = total, sender);
      });
    }
  }
}

PathCosts PathCosts::to(const CellReachGraph& graph, std::span<const StructKind> kinds, Cell goal) {
  CostMap goals(graph.size(), kInfinity);
  goals[goal] = 0;
  return {graph, kinds, std::move(goals)};
}

}  // namespace gridbox::graph::planner
