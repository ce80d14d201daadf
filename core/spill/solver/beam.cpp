#include "spill/solver/beam.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace gridbox::spill::solver {
namespace {

/// Few searches of an easy board go deeper than this.
constexpr std::size_t kUsualDepth = 24;

}  // namespace

BeamSearch::BeamSearch(const RegionGraph& graph, LayerBuilder& builder)
    : graph_(&graph),
      builder_(&builder),
      layer_(builder.root()),
      least_bound_(layer_[0].node().bound),
      lower_bound_(least_bound_) {}

BeamSearch::BeamSearch(const BeamSearch& source, std::vector<int> indexes)
    : graph_(source.graph_),
      builder_(source.builder_),
      layer_(graph_->size()),
      least_bound_(source.least_bound_),
      lower_bound_(source.lower_bound_),
      dropped_bound_(source.lower_bound()),
      source_(&source),
      start_indexes_(std::move(indexes)),
      first_depth_(source.depth()) {
  layer_.resize(static_cast<int>(start_indexes_.size()));
  for (int index = 0; index < size(); ++index) {
    layer_.set(index, source.layer_[start_indexes_[index]]);
  }
}

BeamSearch BeamSearch::branch(int width) const {
  return {*this, builder_->best_indexes(layer_, width)};
}

void BeamSearch::advance(std::optional<int> to_beat, int width) {
  const int dropped =
      builder_->step(layer_, to_beat ? std::optional(*to_beat - depth() - 2) : std::nullopt, width);
  if (builder_->stopped()) return;
  record_layer();
  dropped_bound_ = std::min(dropped_bound_, depth() + dropped);
  lower_bound_ = std::max(lower_bound_, std::min(dropped_bound_, depth() + least_bound_));
}

Moves BeamSearch::best_moves() const {
  Moves moves;
  moves.reserve(depth());
  int index = best_index_;
  for (const BeamSearch* beam = this; beam != nullptr; beam = beam->source_) {
    for (const std::vector<BackPointer>& pointers : beam->back_pointers_ | std::views::reverse) {
      moves.push_back(graph_->group(pointers[index].move).on_board);
      index = pointers[index].parent;
    }
    if (beam->source_ != nullptr) index = beam->start_indexes_[index];
  }
  std::ranges::reverse(moves);
  return moves;
}

std::size_t BeamSearch::bytes_per_state(int length) const {
  return (2 * layer_.bytes_per_state()) + (length * sizeof(BackPointer));
}

void BeamSearch::record_layer() {
  back_pointers_.reserve(kUsualDepth);
  std::vector<BackPointer>& pointers = back_pointers_.emplace_back(size());
  int least_bound = LayerBuilder::kNoBound;
  int best_rank = std::numeric_limits<int>::max();
  int best_index = best_index_;
  for (int index = 0; index < size(); ++index) {
    const StateInfo node = layer_[index].node();
    if (CandidateState::rank_of(node) < best_rank) {
      best_rank = CandidateState::rank_of(node);
      best_index = index;
    }
    pointers[index] = {.parent = node.parent, .move = node.move};
    least_bound = std::min<int>(least_bound, node.bound);
  }
  least_bound_ = least_bound;
  best_index_ = best_index;
}

}  // namespace gridbox::spill::solver
