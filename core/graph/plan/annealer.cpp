#include "graph/plan/annealer.hpp"

#include <algorithm>
#include <cmath>

#include "graph/plan/changes.hpp"

namespace gridbox::graph::plan {
namespace {

// In units of cost. These were tuned with `bench/planner.js`.
constexpr double kHottest = 1.6;
constexpr double kColdest = 0.35;
constexpr int kShortestRun = 4000;

/// A struct that is kept counts for this many connections.
constexpr int kStructLikeness = 3;

/// 1, 2, 1, 4, 1, 2, 1, 8…: many short runs, and now and then a longer one.
int run_length(int run) { return run & -run; }

}  // namespace

Annealer::Annealer(const Field& field, const Harvest& harvest, Judge judge, Design model,
                   std::uint64_t seed)
    : field_(&field),
      harvest_(harvest),
      judge_(std::move(judge)),
      model_(std::move(model)),
      model_at_(field.size(), -1),
      bench_(field, harvest, seed) {
  for (int i = 0; i < model_.size(); ++i) model_at_[model_.nodes[i].spot] = i;
}

void Annealer::run_until(Work limit, int enough) {
  while (work() < limit && best_.cost > enough) {
    if (steps_left_ == 0) restart();
    step();
  }
}

void Annealer::offer(const Design& design) {
  // A prover's design may lack the Command Node, which the changes need.
  Find find{.design = Design::of(*field_, design.patch(*field_)),
            .cost = design.cost(),
            .likeness = likeness(design)};
  if (find.beats(best_)) best_ = std::move(find);
}

void Annealer::restart() {
  Random& random = bench_.random;
  const bool has_best = best_.cost < kEndless;
  const bool is_fresh = !has_best || random.below(2) == 0;
  current_ = is_fresh ? model_ : best_.design;
  if (current_.nodes.empty()) current_ = Design::of(*field_, {});
  const int size = has_best ? best_.design.size() : 0;
  steps_left_ = steps_ = (kShortestRun + (20 * size * size)) * run_length(++runs_);
  heat_ = kHottest * (0.4 + (0.6 * random.fraction()));
  strictness_ = 0.5 + random.fraction();
  thrift_ = 1.0 / (1 + random.below(has_best ? 2 : std::min(runs_, 8)));
  loyalty_ = model_.nodes.empty() ? 0 : 0.4 * random.fraction();
  energy_ = score(current_).energy;
}

void Annealer::step() {
  const double temperature = kColdest + ((heat_ - kColdest) * --steps_left_ / steps_);
  const double ceiling = energy_ + (temperature * any_threshold(bench_.random));
  bench_.take_up(current_);
  if (!change_at_random(bench_, model_)) return;
  Design& design = bench_.design;
  const int cost = design.cost();
  if (thrift_ * cost > ceiling && loyalty_ == 0 && cost >= best_.cost) return;

  const auto [energy, is_fed] = score(design);
  if (is_fed && Find{.design = {}, .cost = cost, .likeness = likeness(design)}.beats(best_)) {
    bench_.work += 2000;
    if (!judge_(design)) return;
    offer(design);
  }
  if (energy > ceiling) return;
  std::swap(current_, design);
  energy_ = energy;
}

/// A beacon's first shortfall weighs most, so that nearly enough is not mistaken for enough.
Annealer::Score Annealer::score(const Design& design) {
  intake_.resize(design.size());
  bench_.work += 25 * harvest_.count(design, intake_);
  bench_.work += design.size() * design.settle(intake_);

  Score score{.energy = thrift_ * (design.cost() - (loyalty_ * likeness(design)))};
  for (int i = 0; i < field_->beacons(); ++i) {
    const double shortfall = field_->burn(i) - intake_[i];
    if (shortfall <= kLeeway) continue;
    const double lines = shortfall / std::min(1.0, field_->burn(i));
    const double line_cost = field_->distance(field_->beacon(i)) + 6;
    score.energy += strictness_ * ((line_cost * lines) + (6 * std::sqrt(lines)) + 1);
    score.is_fed = false;
  }
  return score;
}

int Annealer::likeness(const Design& design) const {
  if (model_.nodes.empty()) return 0;
  const auto twin_of = [&](const Design::Node& node) {
    const int twin = model_at_[node.spot];
    return twin >= 0 && model_.nodes[twin].kind == node.kind ? twin : -1;
  };
  int likeness = 0;
  for (const Design::Node& node : design.nodes) {
    const int twin = twin_of(node);
    if (twin < 0) continue;
    likeness += traits(node.kind).is_fixed ? 0 : kStructLikeness;
    for (const int to : node.receivers()) {
      likeness += model_.is_linked(twin, twin_of(design.nodes[to])) ? 1 : 0;
    }
  }
  return likeness;
}

}  // namespace gridbox::graph::plan
