#include "graph/planner/greedy.hpp"

#include <algorithm>

#include "graph/planner/design_editor.hpp"

namespace gridbox::graph::planner {
namespace {

/// Returns the free cell with the best ratio of a farm's yield to the cost of the farm and its
/// path.
Cell best_farmland(const DesignEditor& editor, const YieldModel& yields,
                   const CostMap& line_costs) {
  const CellReachGraph& graph = editor.graph();
  CellSet crowded;
  for (const DesignNode& node : editor.design.nodes) {
    if (node.kind == Farm) crowded |= graph.around(node.cell, 2);
  }
  Cell best = kNoCell;
  double best_value = 0;
  editor.free_sites(Farm).for_each([&](Cell cell) {
    const double yield = yields.max_yield_at(cell, 0) * (crowded.has(cell) ? 0.5 : 1);
    const double value = std::min(yield, 1.0) / (spec_of(Farm).cost + line_costs[cell]);
    if (value <= best_value) return;
    best = cell;
    best_value = value;
  });
  return best;
}

}  // namespace

std::optional<NetworkDesign> greedy_design(const CellReachGraph& graph, YieldModel yields,
                                           const ShouldAbandon& should_abandon) {
  const int command = graph.beacons();
  const std::span<const StructKind> kinds = graph.carriers();
  const auto farm_kind = std::ranges::find(kinds, Farm);
  std::vector<CostMap> farm_lines;
  for (int i = 0; i < graph.beacons() && farm_kind != kinds.end(); ++i) {
    farm_lines.push_back(
        PathCosts::to(graph, kinds, graph.beacon(i)).from_struct[farm_kind - kinds.begin()]);
  }

  DesignEditor editor(graph, yields, 0);
  NetworkDesign design = NetworkDesign::of(graph, {});
  for (double shortfall = graph.total_burn(); shortfall > 0;) {
    if (should_abandon && should_abandon(design)) return std::nullopt;
    std::optional<NetworkDesign> best;
    double best_value = kEpsilon;
    const auto try_line = [&](int from, int beacon) {
      if (!editor.connect_by_path(from, beacon)) return;
      const double gain = shortfall - total_shortfall(graph, yields, editor.design);
      const double value = gain / (1 + editor.design.cost() - design.cost());
      if (value <= best_value) return;
      best = editor.design;
      best_value = value;
    };
    for (int beacon = 0; beacon < graph.beacons(); ++beacon) {
      editor.reset(design);
      try_line(command, beacon);
      editor.reset(design);
      const Cell cell =
          farm_lines.empty() ? kNoCell : best_farmland(editor, yields, farm_lines[beacon]);
      if (cell == kNoCell) continue;
      editor.put(editor.design.add(Farm), cell);
      try_line(design.size(), beacon);
    }
    if (!best) return std::nullopt;
    design = *std::move(best);
    shortfall = total_shortfall(graph, yields, design);
  }
  return design;
}

}  // namespace gridbox::graph::planner
