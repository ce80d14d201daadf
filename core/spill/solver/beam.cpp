#include "spill/solver/beam.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace gridbox::spill::solver {
namespace {

/// The places of a layer's `width` most promising states, the best first.
std::vector<int> best_places(const Layer& layer, int width) {
  std::vector<std::pair<int, int>> ranked(layer.size());
  for (int place = 0; place < layer.size(); ++place) {
    ranked[place] = {Candidate::rank_of(layer[place].node()), place};
  }
  std::vector<int> places(std::min(width, layer.size()));
  std::ranges::nth_element(ranked, ranked.begin() + std::ssize(places));
  ranked.resize(places.size());
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, places.begin(), &std::pair<int, int>::second);
  return places;
}

}  // namespace

Beam::Beam(const RegionGraph& graph, Stepper& stepper)
    : graph_(&graph),
      stepper_(&stepper),
      layer_(stepper.root()),
      least_bound_(layer_[0].node().bound),
      lower_bound_(least_bound_) {}

Beam::Beam(const Beam& trunk, std::vector<int> places)
    : graph_(trunk.graph_),
      stepper_(trunk.stepper_),
      layer_(graph_->size()),
      least_bound_(trunk.least_bound_),
      lower_bound_(trunk.lower_bound_),
      set_aside_(trunk.lower_bound()),
      trunk_(&trunk),
      places_in_trunk_(std::move(places)),
      first_depth_(trunk.depth()) {
  layer_.resize(static_cast<int>(places_in_trunk_.size()));
  for (int place = 0; place < size(); ++place) {
    layer_.set(place, trunk.layer_[places_in_trunk_[place]]);
  }
}

Beam Beam::branch(int width) const { return {*this, best_places(layer_, width)}; }

void Beam::advance(std::optional<int> to_beat, int width) {
  const int no_room =
      stepper_->step(layer_, to_beat ? std::optional(*to_beat - depth() - 2) : std::nullopt, width);
  if (stepper_->stopped()) return;
  record_layer();
  set_aside_ = std::min(set_aside_, depth() + no_room);
  lower_bound_ = std::max(lower_bound_, std::min(set_aside_, depth() + least_bound_));
}

Moves Beam::best_line() const {
  Moves moves;
  int place = best_place_;
  for (const Beam* beam = this; beam != nullptr; beam = beam->trunk_) {
    for (const std::vector<Step>& steps : beam->trail_ | std::views::reverse) {
      moves.push_back(graph_->group(steps[place].move).on_board);
      place = steps[place].parent;
    }
    if (beam->trunk_ != nullptr) place = beam->places_in_trunk_[place];
  }
  std::ranges::reverse(moves);
  return moves;
}

std::size_t Beam::bytes_per_state(int length) const {
  return (2 * layer_.bytes_per_state()) + (length * sizeof(Step));
}

void Beam::record_layer() {
  std::vector<Step>& steps = trail_.emplace_back(size());
  least_bound_ = Stepper::kNoBound;
  int best_rank = std::numeric_limits<int>::max();
  for (int place = 0; place < size(); ++place) {
    const Node node = layer_[place].node();
    if (Candidate::rank_of(node) < best_rank) {
      best_rank = Candidate::rank_of(node);
      best_place_ = place;
    }
    steps[place] = {.parent = node.parent, .move = node.move};
    least_bound_ = std::min<int>(least_bound_, node.bound);
  }
}

}  // namespace gridbox::spill::solver
