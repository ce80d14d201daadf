#include "dig/balance/plan.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

Work burst_one(const Census& census) {
  const auto softest = std::ranges::find_if(census, [](int tiles) { return tiles > 0; });
  return {.tiles = 1, .digs = static_cast<int>(softest - census.begin())};
}

}  // namespace

Work burst_softest(const Census& census, int digs) {
  Work work;
  for (int points = 1; points <= kMaxHitPoints; ++points) {
    const int tiles = std::min(census[points], (digs - work.digs) / points);
    work.tiles += tiles;
    work.digs += tiles * points;
  }
  return work;
}

Visit Descent::visit(const Census& census) {
  allowance_ += (*plan_)[layer_++];
  Work work = burst_softest(census, std::clamp(allowance_, 0, digs_));
  if (work.tiles == 0) work = burst_one(census);  // There is no way down without a hole.

  const int after_drop = digs_ - work.digs - terms_->drop_cost;
  if (layer_ == plan_->size() || after_drop < terms_->hardness.softest) {
    return {.work = burst_softest(census, digs_), .drops = false};
  }
  allowance_ -= work.digs;
  digs_ = after_drop;
  return {.work = work, .drops = true};
}

Plan lateral_plan(const Terms& terms) { return {terms.digs}; }

Plan linear_plan(const Terms& terms) {
  const int hole = terms.hardness.softest;
  const int per_layer = hole + terms.drop_cost;
  const int drops = std::clamp((terms.digs - hole) / per_layer, 0, terms.size.bottom());
  Plan plan(drops, hole);
  plan.push_back(terms.digs - (drops * per_layer));
  return plan;
}

/// From the bottom up: the best use of each number of digs on arriving in a layer.
Plan best_plan(const Terms& terms, std::span<const double> layer_pebble,
               std::span<const double> tiles_for_digs) {
  constexpr double kRounding = 1 + 1e-9;
  struct Choice {
    int spend = 0;
    double gain = 0;
  };
  const int hole = terms.hardness.softest;
  std::vector<std::vector<Choice>> best(terms.size.depth);
  for (int layer = terms.size.bottom(); layer >= 0; --layer) {
    for (int digs = 0; digs <= terms.digs; ++digs) {
      Choice choice{.spend = digs, .gain = layer_pebble[layer] * tiles_for_digs[digs]};
      const int most = layer < terms.size.bottom() ? digs - terms.drop_cost - hole : 0;
      for (int spend = hole; spend <= most; ++spend) {
        const double gain = (layer_pebble[layer] * tiles_for_digs[spend]) +
                            best[layer + 1][digs - spend - terms.drop_cost].gain;
        if (gain > choice.gain * kRounding) choice = {.spend = spend, .gain = gain};
      }
      best[layer].push_back(choice);
    }
  }

  Plan plan;
  for (int digs = terms.digs; digs > 0; digs -= plan.back() + terms.drop_cost) {
    plan.push_back(best[plan.size()][digs].spend);
  }
  return plan;
}

}  // namespace gridbox::dig
