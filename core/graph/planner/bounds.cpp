#include "graph/planner/bounds.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "graph/planner/path_costs.hpp"

namespace gridbox::graph::planner {
namespace {

/// The Steiner bound considers at most this many beacons. Each extra one triples its running time.
constexpr int kMaxTerminals = 6;

/// Chooses the terminals greedily. Each is the beacon that is farthest from the Command Node and
/// from the beacons chosen before it.
std::vector<Cell> spread_out_beacons(const CellReachGraph& graph) {
  std::vector<Cell> chosen;
  const auto isolation = [&](const Level::Beacon& beacon) {
    std::int64_t least = distance_squared(beacon.tile, {});
    for (const Cell other : chosen) {
      least = std::min(least, distance_squared(beacon.tile, graph.tile(other)));
    }
    return least;
  };
  while (std::ssize(chosen) < std::min(kMaxTerminals, graph.beacons())) {
    chosen.push_back(graph.cell(std::ranges::max(graph.puzzle().beacons, {}, isolation).tile));
  }
  return chosen;
}

/// Returns the cost of the cheapest tree from each cell to a set of terminals. Such a tree is a
/// path to a struct at which it forks into the trees of two smaller sets.
PathCosts trees_to(const CellReachGraph& graph, const std::vector<PathCosts>& smaller,
                   unsigned set) {
  const std::span<const StructKind> kinds = graph.carriers();
  std::vector<CostMap> forks(kinds.size(), CostMap(graph.size(), kInfinity));
  CostMap goals(graph.size(), kInfinity);
  for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
    for (std::size_t k = 0; k < kinds.size(); ++k) {
      const CostMap& one = smaller[part].from_struct[k];
      const CostMap& other = smaller[set ^ part].from_struct[k];
      for (int cell = 0; cell < graph.size(); ++cell) {
        forks[k][cell] = std::min<int>(forks[k][cell], one[cell] + other[cell]);
        goals[cell] = std::min<int>(goals[cell], spec_of(kinds[k]).cost + forks[k][cell]);
      }
    }
  }
  PathCosts trees(graph, kinds, std::move(goals));
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    CostMap& costs = trees.from_struct[k];
    std::ranges::transform(costs, forks[k], costs.begin(), std::ranges::min);
  }
  return trees;
}

}  // namespace

int supply_bound(const CellReachGraph& graph, const YieldModel& yields) {
  const double wanted = graph.total_burn() - graph.command_output() - (kEpsilon * graph.beacons());
  if (wanted <= 0) return 0;
  if (wanted > yields.total()) return kInfinity;
  double least = kInfinity;
  for (int pumps = 0; pumps <= graph.sites(Pump).count(); ++pumps) {
    const int pumps_cost = pumps * spec_of(Pump).cost;
    if (pumps_cost >= least) break;
    const double most = yields.max_yield_in(graph.sites(Farm), pumps);
    if (most == 0) continue;
    least = std::min(least, pumps_cost + (std::ceil(wanted / most) * spec_of(Farm).cost));
  }
  return static_cast<int>(least);
}

/// This is the Dreyfus–Wagner algorithm, a dynamic program over the subsets of the terminals.
int steiner_bound(const CellReachGraph& graph, const YieldModel& yields) {
  const std::span<const StructKind> kinds = graph.carriers();
  const std::vector<Cell> terminals = spread_out_beacons(graph);
  std::vector<PathCosts> trees{PathCosts(graph, kinds, CostMap(graph.size(), kInfinity))};
  std::vector<int> forests{0};
  for (unsigned set = 1; set < 1U << terminals.size(); ++set) {
    trees.push_back(std::has_single_bit(set)
                        ? PathCosts::to(graph, kinds, terminals[std::countr_zero(set)])
                        : trees_to(graph, trees, set));
    const CostMap& from_cell = trees.back().from_cell;

    // A tree can start at the Command Node, or at any cell where a farm would make something.
    int least = kInfinity;
    graph.within(0).for_each([&](Cell cell) { least = std::min<int>(least, from_cell[cell]); });
    graph.sites(Farm).for_each([&](Cell cell) {
      if (yields.max_yield_at(cell, 1) == 0) return;
      least = std::min<int>(least, from_cell[cell]);
    });
    for (unsigned part = (set - 1) & set; part > 0; part = (part - 1) & set) {
      least = std::min(least, forests[part] + forests[set ^ part]);
    }
    forests.push_back(least);
  }
  return forests.back();
}

}  // namespace gridbox::graph::planner
