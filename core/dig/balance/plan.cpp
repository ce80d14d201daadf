#include "dig/balance/plan.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

TilesDugAndCost burst_one(const HitPointCounts& tiles_by_hit_points) {
  const auto softest =
      std::ranges::find_if(tiles_by_hit_points, [](int tiles) { return tiles > 0; });
  return {.tiles = 1, .digs = static_cast<int>(softest - tiles_by_hit_points.begin())};
}

}  // namespace

TilesDugAndCost burst_softest(const HitPointCounts& tiles_by_hit_points, int digs) {
  TilesDugAndCost burst;
  for (int points = 1; points <= kMaxHitPoints; ++points) {
    const int tiles = std::min(tiles_by_hit_points[points], (digs - burst.digs) / points);
    burst.tiles += tiles;
    burst.digs += tiles * points;
  }
  return burst;
}

LayerDigResult PlanFollower::visit(const HitPointCounts& tiles_by_hit_points) {
  allowance_ += (*plan_)[layer_++];
  TilesDugAndCost burst = burst_softest(tiles_by_hit_points, std::clamp(allowance_, 0, digs_));
  // The player needs at least one hole to drop through.
  if (burst.tiles == 0) burst = burst_one(tiles_by_hit_points);

  const int after_drop = digs_ - burst.digs - terms_->drop_cost;
  if (layer_ == plan_->size() || after_drop < terms_->hardness.softest) {
    return {.burst = burst_softest(tiles_by_hit_points, digs_), .drops = false};
  }
  allowance_ -= burst.digs;
  digs_ = after_drop;
  return {.burst = burst, .drops = true};
}

DigPlan lateral_plan(const RoundTerms& terms) { return {terms.digs}; }

DigPlan linear_plan(const RoundTerms& terms) {
  const int hole = terms.hardness.softest;
  const int per_layer = hole + terms.drop_cost;
  const int drops = std::clamp((terms.digs - hole) / per_layer, 0, terms.size.bottom());
  DigPlan plan(drops, hole);
  plan.push_back(terms.digs - (drops * per_layer));
  return plan;
}

/// This is dynamic programming from the bottom layer up. For each layer and number of digs left, it
/// finds the best number to spend there.
DigPlan best_plan(const RoundTerms& terms, std::span<const double> layer_pebble,
                  std::span<const double> tiles_for_digs) {
  constexpr double kRounding = 1 + 1e-9;
  struct BestSpend {
    int spend = 0;
    double gain = 0;
  };
  const int hole = terms.hardness.softest;
  std::vector<std::vector<BestSpend>> best(terms.size.depth);
  for (int layer = terms.size.bottom(); layer >= 0; --layer) {
    for (int digs = 0; digs <= terms.digs; ++digs) {
      BestSpend choice{.spend = digs, .gain = layer_pebble[layer] * tiles_for_digs[digs]};
      const int most = layer < terms.size.bottom() ? digs - terms.drop_cost - hole : 0;
      for (int spend = hole; spend <= most; ++spend) {
        const double gain = (layer_pebble[layer] * tiles_for_digs[spend]) +
                            best[layer + 1][digs - spend - terms.drop_cost].gain;
        if (gain > choice.gain * kRounding) choice = {.spend = spend, .gain = gain};
      }
      best[layer].push_back(choice);
    }
  }

  DigPlan plan;
  for (int digs = terms.digs; digs > 0; digs -= plan.back() + terms.drop_cost) {
    plan.push_back(best[plan.size()][digs].spend);
  }
  return plan;
}

}  // namespace gridbox::dig
