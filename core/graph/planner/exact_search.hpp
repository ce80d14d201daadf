#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "graph/planner/placement.hpp"

namespace gridbox::graph::planner {

/// The final check of a design that wins by the planner's own arithmetic.
using FinalDesignCheck = std::function<bool(const NetworkDesign&)>;

/// An exhaustive search through all networks of one exact cost. It can be paused and resumed. A
/// subclass enumerates the topologies, and this class places each one on the map.
class ExactSearch {
public:
  ExactSearch(const CellReachGraph& graph, const YieldModel& yields, FinalDesignCheck accepts)
      : propagator_(graph, yields), accepts_(std::move(accepts)) {}
  ExactSearch(const ExactSearch&) = delete;
  ExactSearch& operator=(const ExactSearch&) = delete;
  virtual ~ExactSearch() = default;

  /// Starts the search for one cost. It assumes that no cheaper network wins.
  void begin(int cost) {
    placement_ = {};
    start(cost);
  }

  /// Whether the search has ended without finding a network.
  [[nodiscard]] bool is_exhausted() const { return placement_.is_exhausted() && !has_work(); }

  /// Returns the total work done so far.
  [[nodiscard]] WorkUnits work() const { return propagator_.work; }

  /// Runs until it finds a design, has tried everything, or `work()` reaches `limit`.
  std::optional<NetworkDesign> run_until(WorkUnits limit) {
    while (work() < limit && !is_exhausted()) {
      if (!placement_.is_exhausted()) {
        std::optional<NetworkDesign> design = placement_.step(propagator_);
        if (design && accepts_(*design)) return design;
      } else if (std::optional<Topology> topology = step(propagator_)) {
        placement_ = PlacementSearch(*std::move(topology), propagator_);
      }
    }
    return std::nullopt;
  }

private:
  virtual void start(int cost) = 0;
  [[nodiscard]] virtual bool has_work() const = 0;
  /// Takes one step. Returns a topology if the step completed one.
  virtual std::optional<Topology> step(ConstraintPropagator& propagator) = 0;

  ConstraintPropagator propagator_;
  FinalDesignCheck accepts_;
  PlacementSearch placement_;
};

/// Works for any puzzle. It is practical for networks of about six structs, or more on a tight map.
[[nodiscard]] std::unique_ptr<ExactSearch> branch_and_bound(const CellReachGraph& graph,
                                                            const YieldModel& yields,
                                                            FinalDesignCheck accepts);

/// Works only for one beacon and only Relays, but is practical for networks of dozens of structs.
[[nodiscard]] std::unique_ptr<ExactSearch> disjoint_path_search(const CellReachGraph& graph,
                                                                const YieldModel& yields,
                                                                FinalDesignCheck accepts);

}  // namespace gridbox::graph::planner
