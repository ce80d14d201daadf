#include "graph/planner/annealer.hpp"

#include <algorithm>
#include <cmath>

#include "graph/planner/mutations.hpp"

namespace gridbox::graph::planner {
namespace {

// Temperatures are in units of cost. These values were tuned with `bench/planner.js`.
constexpr double kMaxTemperature = 1.6;
constexpr double kMinTemperature = 0.35;
constexpr int kMinRunSteps = 4000;

/// In the similarity score, a matching struct is worth this many matching connections.
constexpr int kStructSimilarity = 3;

/// Returns the relative length of a run: 1, 2, 1, 4, 1, 2, 1, 8 and so on. Most runs are short.
int run_length(int run) { return run & -run; }

}  // namespace

Annealer::Annealer(const CellReachGraph& graph, const YieldModel& yields, FinalDesignCheck accepts,
                   NetworkDesign reference, std::uint64_t seed)
    : graph_(&graph),
      yields_(yields),
      accepts_(std::move(accepts)),
      reference_(graph, std::move(reference)),
      editor_(graph, yields, seed) {}

void Annealer::run_until(WorkUnits limit, int enough) {
  while (work() < limit && best_.cost > enough) {
    if (steps_left_ == 0) restart();
    step();
  }
}

void Annealer::offer(const NetworkDesign& design) {
  // The exact search may leave out the Command Node, but mutations need it, so the design is
  // rebuilt.
  Incumbent incumbent{.design = NetworkDesign::of(*graph_, design.to_subgraph(*graph_)),
                      .cost = design.cost(),
                      .similarity = similarity(design)};
  if (incumbent.beats(best_)) best_ = std::move(incumbent);
}

void Annealer::restart() {
  Random& random = editor_.random;
  const bool has_best = best_.cost < kInfinity;
  const bool is_fresh = !has_best || random.below(2) == 0;
  current_ = is_fresh ? reference_.design() : best_.design;
  if (current_.nodes.empty()) current_ = NetworkDesign::of(*graph_, {});
  const int size = has_best ? best_.design.size() : 0;
  steps_left_ = steps_ = (kMinRunSteps + (20 * size * size)) * run_length(++runs_);
  start_temperature_ = kMaxTemperature * (0.4 + (0.6 * random.fraction()));
  penalty_weight_ = 0.5 + random.fraction();
  cost_weight_ = 1.0 / (1 + random.below(has_best ? 2 : std::min(runs_, 8)));
  similarity_weight_ = reference_.is_empty() ? 0 : 0.4 * random.fraction();
  energy_ = score(current_).energy;
}

void Annealer::step() {
  const double temperature =
      kMinTemperature + ((start_temperature_ - kMinTemperature) * --steps_left_ / steps_);
  const double max_energy = energy_ + (temperature * random_threshold(editor_.random));
  editor_.reset(current_);
  if (!mutate(editor_, reference_.design())) return;
  NetworkDesign& design = editor_.design;
  const int cost = design.cost();
  if (cost_weight_ * cost > max_energy && similarity_weight_ == 0 && cost >= best_.cost) return;

  const auto [energy, is_fed] = score(design);
  if (is_fed &&
      Incumbent{.design = {}, .cost = cost, .similarity = similarity(design)}.beats(best_)) {
    editor_.work += 2000;
    if (!accepts_(design)) return;
    offer(design);
  }
  if (energy > max_energy) return;
  std::swap(current_, design);
  energy_ = energy;
}

/// Returns a design's energy: its weighted cost plus a penalty for each beacon that gets too
/// little. Even a tiny shortfall has a clear penalty, so that "nearly enough" is not mistaken for a
/// win.
Annealer::AnnealingScore Annealer::score(const NetworkDesign& design) {
  inflow_.resize(design.size());
  editor_.work += 25 * yields_.compute_outputs(design, inflow_);
  editor_.work += design.size() * design.propagate_flow(inflow_);

  AnnealingScore score{.energy = cost_weight_ *
                                 (design.cost() - (similarity_weight_ * similarity(design)))};
  for (int i = 0; i < graph_->beacons(); ++i) {
    const double shortfall = graph_->burn(i) - inflow_[i];
    if (shortfall <= kEpsilon) continue;
    const double lines = shortfall / std::min(1.0, graph_->burn(i));
    const double line_cost = graph_->distance(graph_->beacon(i)) + 6;
    score.energy += penalty_weight_ * ((line_cost * lines) + (6 * std::sqrt(lines)) + 1);
    score.is_fed = false;
  }
  return score;
}

int Annealer::similarity(const NetworkDesign& design) const {
  if (reference_.is_empty()) return 0;
  int similarity = 0;
  for (const DesignNode& node : design.nodes) {
    const int match = reference_.match_of(node);
    if (match < 0) continue;
    similarity += spec_of(node.kind).is_fixed ? 0 : kStructSimilarity;
    for (const int to : node.receivers()) {
      similarity +=
          reference_.design().is_connected(match, reference_.match_of(design.nodes[to])) ? 1 : 0;
    }
  }
  return similarity;
}

}  // namespace gridbox::graph::planner
