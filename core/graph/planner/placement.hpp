#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "graph/planner/yield_model.hpp"

namespace gridbox::graph::planner {

/// A count of search steps, each of about 10 ns. Limiting a search by this count instead of by time
/// gives the same result on every machine.
using WorkUnits = std::int64_t;

/// The work that one search task does in one round.
inline constexpr WorkUnits kWorkPerRound = 500'000;

/// A design whose nodes are not placed yet. Each node has a domain, the set of cells where it might
/// stand, so one topology represents every placement of its network on the map.
struct Topology {
  NetworkDesign design;
  std::vector<CellSet> domains;

  [[nodiscard]] static Topology of_beacons(const CellReachGraph& graph);
  int add(StructKind kind, const CellSet& domain);
};

/// Narrows the domains of a topology by constraint propagation.
class ConstraintPropagator {
public:
  ConstraintPropagator(const CellReachGraph& graph, YieldModel yields)
      : graph_(&graph), yields_(std::move(yields)) {}

  /// Restores arc consistency after the given nodes have changed: it removes each cell from which
  /// one of a node's connections could not reach. Returns false if the nodes no longer fit.
  bool propagate(Topology& topology, std::vector<int> changed);
  bool propagate_all(Topology& topology);

  /// Whether the topology could still feed every beacon. Nodes from `first_open` on may still get
  /// more senders, so they are assumed to have unlimited inflow.
  bool may_feed(const Topology& topology, int first_open);

  /// Returns an upper bound on the total output of the topology that was last passed to `may_feed`.
  [[nodiscard]] double supply() const { return supply_; }

  /// Returns the node to place next and the cell to try first, or nothing if every node is placed.
  [[nodiscard]] std::optional<std::pair<int, Cell>> choose(const Topology& topology) const;

  [[nodiscard]] const YieldModel& yields() const { return yields_; }

  WorkUnits work = 0;

private:
  bool revise(CellSet& domain, StructKind sender, const CellSet& other);
  void count_outputs(const Topology& topology);

  const CellReachGraph* graph_;
  YieldModel yields_;
  std::vector<double> inflow_;
  double supply_ = 0;
};

/// A depth-first search for a placement of a topology on the map. It runs one step at a time, so it
/// can be paused.
class PlacementSearch {
public:
  PlacementSearch() = default;
  PlacementSearch(Topology topology, ConstraintPropagator& propagator);

  [[nodiscard]] bool is_exhausted() const { return pending_.empty(); }

  /// Takes one step. Returns a design if the step completed one that feeds every beacon.
  std::optional<NetworkDesign> step(ConstraintPropagator& propagator);

private:
  void push(Topology topology, std::vector<int> changed, ConstraintPropagator& propagator);

  std::vector<Topology> pending_;
};

}  // namespace gridbox::graph::planner
