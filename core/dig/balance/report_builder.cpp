#include "dig/balance/report_builder.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "dig/balance/inequality.hpp"

namespace gridbox::dig {
namespace {

constexpr int kBatchStacks = 5000;

/// Applies `operation` to each figure of `sum` and the same figure of `other`, and stores the
/// result in `sum`.
void combine(PebbleInequality& sum, const PebbleInequality& other, auto operation) {
  sum.gini = operation(sum.gini, other.gini);
  sum.loot_gini = operation(sum.loot_gini, other.loot_gini);
  sum.richest_share = operation(sum.richest_share, other.richest_share);
  std::ranges::transform(sum.lorenz, other.lorenz, sum.lorenz.begin(), operation);
}

}  // namespace

BalanceReportBuilder::BalanceReportBuilder(const RoundTerms& terms)
    : terms_(terms), lateral_{.plan = lateral_plan(terms)}, linear_{.plan = linear_plan(terms)} {
  sums_.layers.resize(terms.size.depth);
}

void BalanceReportBuilder::add(const PebbleMap& land) {
  for (int z = 0; z < terms_.size.depth; ++z) {
    const PebbleSummary summary = summarize(land.layer(z));
    sums_.layers[z].pebble += static_cast<double>(summary.pebble);
    sums_.layers[z].loot_tiles += summary.loot_tiles;
    sums_.layers[z].largest += static_cast<double>(summary.largest);
    waiting_.push_back(stats_of(land.layer(z), summary));
  }
  combine(sums_.inequality, inequality_of(land), std::plus{});
  if (++sums_.stacks % kBatchStacks == 0) play_waiting_stacks();
}

BalanceReportBuilder::LayerStats BalanceReportBuilder::stats_of(std::span<const Pebble> tiles,
                                                                const PebbleSummary& summary) {
  const int area = terms_.size.area();
  LayerStats layer{.mean = static_cast<double>(summary.pebble) / area,
                   .empty_tiles = area - summary.loot_tiles};
  for (const Pebble amount : tiles) {
    const double off = static_cast<double>(amount) - layer.mean;
    layer.variance += off * off;
    ++layer.tiles_by_hit_points[terms_.hardness.roll(hardness_random_)];
  }
  layer.variance /= area;
  return layer;
}

DigPlan BalanceReportBuilder::find_best_plan() const {
  std::vector<double> layer_pebble(terms_.size.depth);
  std::ranges::transform(sums_.layers, layer_pebble.begin(), &LayerReport::pebble);
  std::vector<double> tiles_for_digs(terms_.digs + 1);
  for (const LayerStats& layer : std::span(waiting_).first(sums_.stacks)) {
    for (int digs = 0; digs <= terms_.digs; ++digs) {
      tiles_for_digs[digs] += burst_softest(layer.tiles_by_hit_points, digs).tiles;
    }
  }
  return best_plan(terms_, layer_pebble, tiles_for_digs);
}

/// Adds one stack to a plan's totals. The tiles dug in a layer are a sample without replacement,
/// independent of the other layers.
void BalanceReportBuilder::follow(PlanTotals& totals, std::span<const LayerStats> stack) const {
  const double area = terms_.size.area();
  double mean = 0;
  double variance = 0;
  double nothing = 1;
  PlanFollower follower(terms_, totals.plan);
  for (const LayerStats& layer : stack) {
    const auto [burst, drops] = follower.visit(layer.tiles_by_hit_points);
    mean += burst.tiles * layer.mean;
    variance += burst.tiles * layer.variance * (area - burst.tiles) / std::max(1.0, area - 1);
    for (int drawn = 0; drawn < burst.tiles; ++drawn) {
      nothing *= std::max(0, layer.empty_tiles - drawn) / (area - drawn);
    }
    if (!drops) break;
  }
  totals.mean += mean;
  totals.mean_square += variance + (mean * mean);
  totals.nothing += nothing;
}

void BalanceReportBuilder::play_waiting_stacks() {
  if (best_.plan.empty()) best_.plan = find_best_plan();
  for (std::size_t first = 0; first < waiting_.size(); first += terms_.size.depth) {
    for (PlanTotals* totals : {&lateral_, &linear_, &best_}) {
      follow(*totals, std::span(waiting_).subspan(first, terms_.size.depth));
    }
  }
  waiting_.clear();
}

PlanPayoff BalanceReportBuilder::payoff_of(const PlanTotals& totals) const {
  const double mean = totals.mean / sums_.stacks;
  return {.plan = totals.plan,
          .mean = mean,
          .spread = std::sqrt(std::max(0.0, (totals.mean_square / sums_.stacks) - (mean * mean))),
          .chance_of_nothing = totals.nothing / sums_.stacks};
}

BalanceReport BalanceReportBuilder::report() {
  play_waiting_stacks();
  BalanceReport means = sums_;
  for (LayerReport& layer : means.layers) {
    for (double* sum : {&layer.pebble, &layer.loot_tiles, &layer.largest}) *sum /= means.stacks;
  }
  combine(means.inequality, {}, [this](double sum, double) { return sum / sums_.stacks; });
  means.lateral = payoff_of(lateral_);
  means.linear = payoff_of(linear_);
  // The search uses only the first batch and ignores leftover digs, so one of the simple plans can
  // be slightly better.
  means.best =
      std::ranges::max({payoff_of(best_), means.lateral, means.linear}, {}, &PlanPayoff::mean);
  return means;
}

BalanceReport survey(const HideMethod& method, const Params& params, const RoundTerms& terms,
                     std::uint64_t first_seed, int stacks,
                     const std::function<void(int)>& on_progress) {
  BalanceReportBuilder all(terms);
  for (int i = 0; i < stacks; ++i) {
    all.add(method(terms.size, terms.total, first_seed + i, params));
    if (on_progress) on_progress(i);
  }
  return all.report();
}

}  // namespace gridbox::dig
