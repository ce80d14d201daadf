#include "dig/balance/survey.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "dig/balance/inequality.hpp"

namespace gridbox::dig {
namespace {

constexpr int kBatchStacks = 5000;

/// Combines each figure of `sum` with its like in `other`.
void combine(Inequality& sum, const Inequality& other, auto operation) {
  sum.gini = operation(sum.gini, other.gini);
  sum.loot_gini = operation(sum.loot_gini, other.loot_gini);
  sum.richest_share = operation(sum.richest_share, other.richest_share);
  std::ranges::transform(sum.lorenz, other.lorenz, sum.lorenz.begin(), operation);
}

}  // namespace

Survey::Survey(const Terms& terms)
    : terms_(terms), lateral_{.plan = lateral_plan(terms)}, linear_{.plan = linear_plan(terms)} {
  sums_.layers.resize(terms.size.depth);
}

void Survey::add(const Land& land) {
  for (int z = 0; z < terms_.size.depth; ++z) {
    const Hoard hoard = hoard_of(land.layer(z));
    sums_.layers[z].pebble += static_cast<double>(hoard.pebble);
    sums_.layers[z].loot_tiles += hoard.loot_tiles;
    sums_.layers[z].largest += static_cast<double>(hoard.largest);
    waiting_.push_back(sample(land.layer(z), hoard));
  }
  combine(sums_.inequality, inequality_of(land), std::plus{});
  if (++sums_.stacks % kBatchStacks == 0) settle();
}

Survey::Sample Survey::sample(std::span<const Pebble> tiles, const Hoard& hoard) {
  const int area = terms_.size.area();
  Sample layer{.mean = static_cast<double>(hoard.pebble) / area,
               .empty_tiles = area - hoard.loot_tiles};
  for (const Pebble amount : tiles) {
    const double off = static_cast<double>(amount) - layer.mean;
    layer.variance += off * off;
    ++layer.census[terms_.hardness.roll(hardness_random_)];
  }
  layer.variance /= area;
  return layer;
}

Plan Survey::find_best_plan() const {
  std::vector<double> layer_pebble(terms_.size.depth);
  std::ranges::transform(sums_.layers, layer_pebble.begin(), &LayerReport::pebble);
  std::vector<double> tiles_for_digs(terms_.digs + 1);
  for (const Sample& layer : std::span(waiting_).first(sums_.stacks)) {
    for (int digs = 0; digs <= terms_.digs; ++digs) {
      tiles_for_digs[digs] += burst_softest(layer.census, digs).tiles;
    }
  }
  return best_plan(terms_, layer_pebble, tiles_for_digs);
}

/// In each layer the player draws tiles without replacement, apart from the other layers' draws.
void Survey::follow(Player& player, std::span<const Sample> stack) const {
  const double area = terms_.size.area();
  double mean = 0;
  double variance = 0;
  double nothing = 1;
  Descent descent(terms_, player.plan);
  for (const Sample& layer : stack) {
    const auto [work, drops] = descent.visit(layer.census);
    mean += work.tiles * layer.mean;
    variance += work.tiles * layer.variance * (area - work.tiles) / std::max(1.0, area - 1);
    for (int drawn = 0; drawn < work.tiles; ++drawn) {
      nothing *= std::max(0, layer.empty_tiles - drawn) / (area - drawn);
    }
    if (!drops) break;
  }
  player.mean += mean;
  player.mean_square += variance + (mean * mean);
  player.nothing += nothing;
}

void Survey::settle() {
  if (best_.plan.empty()) best_.plan = find_best_plan();
  for (std::size_t first = 0; first < waiting_.size(); first += terms_.size.depth) {
    for (Player* player : {&lateral_, &linear_, &best_}) {
      follow(*player, std::span(waiting_).subspan(first, terms_.size.depth));
    }
  }
  waiting_.clear();
}

Payoff Survey::payoff_of(const Player& player) const {
  const double mean = player.mean / sums_.stacks;
  return {.plan = player.plan,
          .mean = mean,
          .spread = std::sqrt(std::max(0.0, (player.mean_square / sums_.stacks) - (mean * mean))),
          .chance_of_nothing = player.nothing / sums_.stacks};
}

Report Survey::report() {
  settle();
  Report means = sums_;
  for (LayerReport& layer : means.layers) {
    for (double* sum : {&layer.pebble, &layer.loot_tiles, &layer.largest}) *sum /= means.stacks;
  }
  combine(means.inequality, {}, [this](double sum, double) { return sum / sums_.stacks; });
  means.lateral = payoff_of(lateral_);
  means.linear = payoff_of(linear_);
  // The search sees only the first batch and ignores carried digs, so it can lose by a hair.
  means.best = std::ranges::max({payoff_of(best_), means.lateral, means.linear}, {}, &Payoff::mean);
  return means;
}

Report survey(const HideMethod& method, const Params& params, const Terms& terms,
              std::uint64_t first_seed, int stacks, const std::function<void(int)>& on_progress) {
  Survey all(terms);
  for (int i = 0; i < stacks; ++i) {
    all.add(method(terms.size, terms.total, first_seed + i, params));
    if (on_progress) on_progress(i);
  }
  return all.report();
}

}  // namespace gridbox::dig
