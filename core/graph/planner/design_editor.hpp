#pragma once

#include <array>
#include <vector>

#include "common/random.hpp"
#include "graph/planner/path_costs.hpp"
#include "graph/planner/placement.hpp"

namespace gridbox::graph::planner {

/// Edits a design. A mutation may add connections that are too long for the map. `repair` then
/// moves structs and inserts paths until every connection is in reach. Ties are broken at random.
class DesignEditor {
public:
  DesignEditor(const CellReachGraph& graph, const YieldModel& yields, std::uint64_t seed);

  NetworkDesign design;
  Random random;
  WorkUnits work = 0;

  [[nodiscard]] const CellReachGraph& graph() const { return *graph_; }
  [[nodiscard]] bool one_in(int chances) { return random.below(chances) == 0; }
  [[nodiscard]] CellSet free_sites(StructKind kind) const { return graph_->sites(kind) - taken_; }

  /// Starts editing a copy of `start`.
  void reset(const NetworkDesign& start);

  /// Moves a node to a cell. Moving it to `kNoCell` takes it off the map, and `prune` then removes
  /// it.
  void put(int node, Cell cell);

  /// Moves a node to one of the given cells, preferring those from which its connections reach.
  void place(int node, CellSet choice);

  /// Connects two nodes directly if possible, or else through a cheapest path of new structs.
  /// Returns whether it succeeded.
  bool connect_by_path(int from, int to);

  /// Makes every connection reach. Returns false if that failed, which leaves the design unusable.
  bool repair();

  /// Removes the structs that carry nothing to a beacon, and reorders the rest so that receivers
  /// come before senders.
  void prune();

private:
  struct NextHop {
    Cell cell = kNoCell;
    int cost = kInfinity;
  };

  [[nodiscard]] bool reaches(int from, int to) const;
  [[nodiscard]] bool is_movable(int node) const;
  void for_each_constraint(int node, auto&& visit) const;
  std::vector<int> downstream_first();
  bool shift_to_fit(int node);
  Cell pick_cell(StructKind kind, const CellSet& cells);
  NextHop best_hop(StructKind kind, Cell from, Cell goal, const CostMap& costs);
  const CostMap& costs_to(Cell goal, bool is_trunk_line);

  const CellReachGraph* graph_;
  const YieldModel* yields_;
  CellSet taken_;
  /// Cached path costs for each goal cell: first with any kind of struct, then with only Trunks.
  std::array<std::vector<CostMap>, 2> costs_;

  // These buffers are reused between calls of `prune`, to avoid allocations.
  std::vector<DesignNode> kept_;
  std::vector<int> new_indexes_;
  std::vector<std::pair<int, int>> stack_;
};

}  // namespace gridbox::graph::planner
