#pragma once

#include <bit>
#include <optional>

#include "graph/plan/prover.hpp"
#include "graph/plan/workbench.hpp"

namespace gridbox::graph::plan {

/// Close to exponentially distributed. It avoids `std::log`, whose last bit differs between hosts.
[[nodiscard]] inline double any_threshold(Random& random) {
  return 0.7 * (std::countl_zero(random.next()) + random.fraction());
}

/// Simulated annealing over designs, which may pass through some that leave a beacon short. It
/// starts again and again, by turns from nothing and from the best design so far.
class Annealer {
public:
  /// A design, and how much it has in common with the model.
  struct Find {
    Design design;
    int cost = kEndless;
    int likeness = 0;

    [[nodiscard]] bool beats(const Find& other) const {
      return cost != other.cost ? cost < other.cost : likeness > other.likeness;
    }
  };

  /// Of two designs that cost the same, it prefers the one that is more like `model`.
  Annealer(const Field& field, const Harvest& harvest, Judge judge, Design model,
           std::uint64_t seed);

  /// Goes on until its `work` has reached `limit`, or it has a design that costs at most `enough`.
  void run_until(Work limit, int enough);

  /// Takes a winning design as its best, if it is better.
  void offer(const Design& design);

  [[nodiscard]] const Find& best() const { return best_; }
  [[nodiscard]] Work work() const { return bench_.work; }

private:
  struct Score {
    double energy = 0;
    bool is_fed = true;
  };

  void restart();
  void step();
  Score score(const Design& design);
  [[nodiscard]] int likeness(const Design& design) const;

  const Field* field_;
  Harvest harvest_;
  Judge judge_;
  Design model_;
  std::vector<int> model_at_;  ///< By spot: the model's node, or -1.
  Workbench bench_;
  std::vector<double> intake_;
  Find best_;

  Design current_;
  double energy_ = 0;
  int runs_ = 0;
  int steps_ = 0;
  int steps_left_ = 0;
  double heat_ = 0;
  double strictness_ = 0;  ///< Scales the penalty for a beacon that is short.
  double thrift_ = 0;      ///< Scales the cost. When it is low, a run can build ahead of any gain.
  double loyalty_ = 0;     ///< What a point of likeness is worth.
};

}  // namespace gridbox::graph::plan
