#include "spill/solver/layer_builder.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <numeric>
#include <ranges>

namespace gridbox::spill::solver {
namespace {

/// The size of one thread's task. It is small because the time limit is checked only between tasks.
constexpr int kChildrenPerTask = 6144;

/// Only the best candidates, up to this many times the beam's width, are checked for dominance. The
/// others would hardly ever be kept.
constexpr int kFilteredPerKept = 2;

/// The buffers start this large, so that on an easy board they seldom have to grow.
constexpr std::size_t kFirstCapacity = 512;

/// Chooses the depth of the endgame test. Its benefit grows with the layer's size, the moves left
/// and the board's size, and its cost with the number of colours. The constants were tuned on
/// random boards.
int endgame_steps(const RegionGraph& graph, int parents, int max_bound) {
  const std::int64_t regions_per_color = graph.size() / graph.colors();
  const std::int64_t benefit = regions_per_color * regions_per_color * parents * (max_bound - 2);
  if (parents < 128 || benefit < 4'000'000) return 0;
  return benefit < 900'000'000 ? 3 : 4;
}

/// Returns the greatest lower bound in a layer, or no limit if its bounds may have been skipped. A
/// skipped bound is stored as 1.
int greatest_bound(const SearchLayer& layer) {
  int greatest = 0;
  GRIDBOX_SHORT_LOOP
  for (int index = 0; index < layer.size(); ++index) {
    greatest = std::max<int>(greatest, layer[index].node().bound);
  }
  return greatest > 1 ? greatest : std::numeric_limits<int>::max();
}

// Work is counted in states, never in lanes or seconds, so it is the same everywhere. The divisors
// make a unit take roughly a nanosecond with AVX2, from 15×15 to 40×40.

std::uint64_t expansion_work(const RegionGraph& graph, const SearchLayer& parents) {
  const std::uint64_t children = static_cast<std::uint64_t>(parents.size()) * graph.colors();
  return children * graph.size() * (parents[0].node().bound + 24) / 512;
}

std::uint64_t endgame_work(const RegionGraph& graph, std::uint64_t tested, int steps) {
  return tested * steps * steps * graph.colors() * 3;
}

std::uint64_t filter_work(const RegionGraph& graph, std::uint64_t candidates) {
  return candidates * ((graph.size() / 8) + (candidates / 1000));
}

}  // namespace

LayerBuilder::LayerBuilder(const RegionGraph& graph, const SolveOptions& options)
    : graph_(&graph),
      runner_(graph, options),
      filter_(graph.size(), runner_),
      cache_(graph.size()) {
  candidates_.reserve(kFirstCapacity);
  sorted_.reserve(kFirstCapacity);
  rank_counts_.reserve(kFirstCapacity);
}

SearchLayer LayerBuilder::root() {
  SearchLayer start(graph_->size());
  start.resize(1);
  start.reach(0)[0] = 1;
  start.set_node(
      0,
      {.next_moves = Word{1} << graph_->color(0), .parent = 0, .move = 0, .bound = 0, .size = 1});
  SearchLayer root(graph_->size());
  runner_.main_kernel().expand(start, 0, 1, PruningLimits{.max_bound = kNoBound}, root);
  return root;
}

int LayerBuilder::step(SearchLayer& layer, std::optional<int> max_bound, int width) {
  expand(layer, max_bound);
  sort_by_rank();
  int dropped_bound = truncate(static_cast<std::size_t>(width) * kFilteredPerKept);
  runner_.add_work(filter_work(*graph_, candidates_.size()));
  filter_.run(candidates_);
  if (stopped()) return kNoBound;

  if (std::ssize(candidates_) > width) {
    // Only a wide layer loses its order in the filter.
    if (!std::ranges::is_sorted(candidates_, {}, &CandidateState::rank)) sort_by_rank();
    dropped_bound = std::min(dropped_bound, truncate(width));
  }
  layer.resize(static_cast<int>(candidates_.size()));
  runner_.run_chunks(layer.size(), kChildrenPerTask,
                     [&](int first, int last, SearchKernelInterface& /*kernel*/) {
                       for (int index = first; index < last; ++index) {
                         layer.set(index, candidates_[index].state);
                       }
                     });
  return dropped_bound;
}

std::vector<int> LayerBuilder::best_indexes(const SearchLayer& layer, int count) {
  clear_candidates();
  add_candidates(layer);
  sort_by_rank();
  std::vector<int> indexes(std::min(count, layer.size()));
  for (std::size_t i = 0; i < indexes.size(); ++i) {
    indexes[i] = layer.index_of(candidates_[i].state);
  }
  return indexes;
}

std::size_t LayerBuilder::bytes_per_parent() const {
  // The factor of 2 is because a growing vector briefly holds both its old and its new buffer.
  return graph_->colors() * 2 *
         (SearchLayer(graph_->size()).bytes_per_state() + (3 * sizeof(CandidateState)));
}

void LayerBuilder::expand(const SearchLayer& parents, std::optional<int> max_bound) {
  const int per_task = kChildrenPerTask / graph_->colors();
  const int tasks = (parents.size() + per_task - 1) / per_task;
  if (std::ssize(children_) < tasks) children_.resize(tasks, SearchLayer(graph_->size()));
  runner_.add_work(expansion_work(*graph_, parents));
  const int steps = endgame_steps(*graph_, parents.size(), max_bound.value_or(0));
  std::optional<PruningLimits> cutoff;
  if (max_bound) {
    cutoff = {
        .max_bound = *max_bound, .endgame_steps = steps, .parent_bound = greatest_bound(parents)};
  }
  // The cache holds one task's children, and knows nothing of the endgame test.
  const bool uses_cache = max_bound && steps == 0 && tasks == 1;
  if (!uses_cache || !cache_.recall(parents, *max_bound, children_.front())) {
    runner_.add_work(endgame_work(*graph_, generate_children(parents, cutoff, per_task), steps));
  }

  clear_candidates();
  if (stopped()) return;
  if (uses_cache) cache_.keep_if_first(parents, *max_bound, children_.front());
  for (const SearchLayer& children : children_ | std::views::take(tasks)) add_candidates(children);
}

/// Fills one buffer for each task, and returns how many children went through the endgame test.
std::uint64_t LayerBuilder::generate_children(const SearchLayer& parents,
                                              std::optional<PruningLimits> cutoff, int per_task) {
  std::atomic<std::uint64_t> tested = 0;
  runner_.run_chunks(parents.size(), per_task,
                     [&](int first, int last, SearchKernelInterface& kernel) {
                       SearchLayer& children = children_[first / per_task];
                       children.resize(0);
                       tested += kernel.expand(parents, first, last, cutoff, children);
                     });
  return tested;
}

void LayerBuilder::clear_candidates() {
  candidates_.clear();
  ranks_ = {};
}

void LayerBuilder::add_candidates(const SearchLayer& layer) {
  const int size = layer.size();
  candidates_.resize(candidates_.size() + size);
  const std::span<CandidateState> added = std::span(candidates_).last(size);
  auto [best, worst] = ranks_;
  GRIDBOX_SHORT_LOOP
  for (int index = 0; index < size; ++index) {
    const StatePointer state = layer[index];
    const int rank = CandidateState::rank_of(state.node());
    added[index] = {.state = state, .rank = rank};
    best = std::min(best, rank);
    worst = std::max(worst, rank);
  }
  ranks_ = {.best = best, .worst = worst};
}

/// A counting sort. It is stable, so the order is the same with any standard library.
void LayerBuilder::sort_by_rank() {
  if (candidates_.empty()) return;
  const auto [best, worst] = ranks_;
  rank_counts_.assign(worst - best + 1, 0);
  int* const counts = rank_counts_.data();
  GRIDBOX_SHORT_LOOP
  for (const CandidateState& candidate : candidates_) ++counts[candidate.rank - best];
  std::exclusive_scan(rank_counts_.begin(), rank_counts_.end(), rank_counts_.begin(), 0);
  sorted_.resize(candidates_.size());
  CandidateState* const sorted = sorted_.data();
  GRIDBOX_SHORT_LOOP
  for (const CandidateState& candidate : candidates_) {
    sorted[counts[candidate.rank - best]++] = candidate;
  }
  std::swap(candidates_, sorted_);
}

/// Keeps the first `count` candidates, and returns the least bound of the others.
int LayerBuilder::truncate(std::size_t count) {
  int least = kNoBound;
  GRIDBOX_SHORT_LOOP
  for (const CandidateState& candidate : candidates_ | std::views::drop(count)) {
    least = std::min<int>(least, candidate.state.node().bound);
  }
  candidates_.resize(std::min(count, candidates_.size()));
  return least;
}

}  // namespace gridbox::spill::solver
