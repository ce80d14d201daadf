#pragma once

#include <bit>
#include <optional>

#include "graph/planner/design_editor.hpp"
#include "graph/planner/exact_search.hpp"

namespace gridbox::graph::planner {

/// Returns a random number with a roughly exponential distribution, for the Metropolis test. It
/// avoids `std::log`, whose last bit differs between platforms.
[[nodiscard]] inline double random_threshold(Random& random) {
  return 0.7 * (std::countl_zero(random.next()) + random.fraction());
}

/// Searches for cheap winning designs by simulated annealing. A run may pass through designs that
/// do not win. It restarts often, either from scratch or from the best design so far.
class Annealer {
public:
  /// The best winning design found so far, with its similarity to the reference design.
  struct Incumbent {
    NetworkDesign design;
    int cost = kInfinity;
    int similarity = 0;

    [[nodiscard]] bool beats(const Incumbent& other) const {
      return cost != other.cost ? cost < other.cost : similarity > other.similarity;
    }
  };

  /// Among designs of equal cost, the annealer prefers the one that is most similar to `reference`.
  Annealer(const CellReachGraph& graph, const YieldModel& yields, FinalDesignCheck accepts,
           NetworkDesign reference, std::uint64_t seed);

  /// Runs until `work()` reaches `limit`, or until the best design costs at most `enough`.
  void run_until(WorkUnits limit, int enough);

  /// Makes a winning design the incumbent, if it is better than the current one.
  void offer(const NetworkDesign& design);

  [[nodiscard]] const Incumbent& best() const { return best_; }
  [[nodiscard]] WorkUnits work() const { return editor_.work; }

private:
  struct AnnealingScore {
    double energy = 0;
    bool is_fed = true;
  };

  void restart();
  void step();
  AnnealingScore score(const NetworkDesign& design);
  [[nodiscard]] int similarity(const NetworkDesign& design) const;

  const CellReachGraph* graph_;
  YieldModel yields_;
  FinalDesignCheck accepts_;
  ReferenceDesign reference_;
  DesignEditor editor_;
  std::vector<double> inflow_;
  Incumbent best_;

  NetworkDesign current_;
  double energy_ = 0;
  int runs_ = 0;
  int steps_ = 0;
  int steps_left_ = 0;
  double start_temperature_ = 0;
  double penalty_weight_ = 0;  ///< Scales the penalty for a beacon that gets too little.
  /// Scales the cost. A low weight lets a run add structs before they are of any use.
  double cost_weight_ = 0;
  double similarity_weight_ = 0;  ///< Scales the reward for similarity to the reference design.
};

}  // namespace gridbox::graph::planner
