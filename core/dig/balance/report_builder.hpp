#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "dig/balance/plan.hpp"
#include "dig/balance/report.hpp"
#include "dig/grid/pebble_map.hpp"
#include "dig/hide/method.hpp"

namespace gridbox::dig {

/// Builds a balance report from stacks that are added one at a time. Its memory use is bounded.
///
/// It plays no rounds. A player who sees no clues digs a random sample of each layer, so the mean,
/// the variance and the chance of winning nothing can be computed exactly for each stack.
class BalanceReportBuilder {
public:
  explicit BalanceReportBuilder(const RoundTerms& terms);

  /// The stack must have the size that the terms give.
  void add(const PebbleMap& land);

  /// At least one stack must have been added.
  [[nodiscard]] BalanceReport report();

private:
  /// The figures of one layer of one stack that are needed to compute a plan's payoff.
  struct LayerStats {
    double mean = 0;
    double variance = 0;
    int empty_tiles = 0;
    HitPointCounts tiles_by_hit_points = {};
  };

  /// The payoff of one plan, summed over all stacks so far.
  struct PlanTotals {
    DigPlan plan;
    double mean = 0;
    double mean_square = 0;
    double nothing = 0;
  };

  [[nodiscard]] LayerStats stats_of(std::span<const Pebble> tiles, const PebbleSummary& summary);
  [[nodiscard]] DigPlan find_best_plan() const;
  void follow(PlanTotals& totals, std::span<const LayerStats> stack) const;
  void play_waiting_stacks();
  [[nodiscard]] PlanPayoff payoff_of(const PlanTotals& totals) const;

  RoundTerms terms_;
  Random hardness_random_{0};
  BalanceReport sums_;
  /// The layers of the stacks that have not been played yet. The first batch also decides the best
  /// plan.
  std::vector<LayerStats> waiting_;
  PlanTotals lateral_;
  PlanTotals linear_;
  PlanTotals best_;
};

/// Returns the report on a built-in method, for `stacks` consecutive seeds from `first_seed`.
[[nodiscard]] BalanceReport survey(const HideMethod& method, const Params& params,
                                   const RoundTerms& terms, std::uint64_t first_seed, int stacks,
                                   const std::function<void(int)>& on_progress = nullptr);

}  // namespace gridbox::dig
