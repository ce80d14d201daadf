#include "spill/solver/stepper.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gridbox::spill::solver {
namespace {

constexpr int kChildrenPerTask = 6144;

/// A beam sieves only this many times its width: the rest would hardly ever get a place.
constexpr int kSievedPerPlace = 2;

// Work is counted in states, never in lanes or seconds, so it is the same everywhere. The divisors
// make a unit take roughly a nanosecond with AVX2, from 15×15 to 40×40.

std::uint64_t expansion_work(const RegionGraph& graph, const Layer& parents) {
  const std::uint64_t children = static_cast<std::uint64_t>(parents.size()) * graph.colors();
  return children * graph.size() * (parents[0].node().bound + 24) / 512;
}

std::uint64_t sieve_work(const RegionGraph& graph, std::uint64_t candidates) {
  return candidates * ((graph.size() / 8) + (candidates / 1000));
}

}  // namespace

Stepper::Stepper(const RegionGraph& graph, const SolveOptions& options)
    : graph_(&graph), crew_(graph, options), sieve_(graph.size(), crew_) {}

Layer Stepper::root() {
  Layer start(graph_->size());
  start.resize(1);
  start.reach(0)[0] = 1;
  start.set_node(
      0,
      {.next_moves = Word{1} << graph_->color(0), .parent = 0, .move = 0, .bound = 0, .size = 1});
  Layer root(graph_->size());
  crew_.own_kernel().expand(start, 0, 1, kNoBound, root);
  return root;
}

int Stepper::step(Layer& layer, std::optional<int> max_bound, int width) {
  expand(layer, max_bound);
  sort_by_rank();
  int set_aside = truncate(static_cast<std::size_t>(width) * kSievedPerPlace);
  crew_.charge(sieve_work(*graph_, candidates_.size()));
  sieve_.run(candidates_);
  if (stopped()) return kNoBound;

  if (std::ssize(candidates_) > width) {
    sort_by_rank();
    set_aside = std::min(set_aside, truncate(width));
  }
  layer.resize(static_cast<int>(candidates_.size()));
  crew_.run_in_runs(layer.size(), kChildrenPerTask, [&](int first, int last, Kernel& /*kernel*/) {
    for (int place = first; place < last; ++place) layer.set(place, candidates_[place].state);
  });
  return set_aside;
}

std::size_t Stepper::bytes_per_parent() const {
  // While a vector grows, its old and new contents both exist.
  return graph_->colors() * 2 * (Layer(graph_->size()).bytes_per_state() + (3 * sizeof(Candidate)));
}

void Stepper::expand(const Layer& parents, std::optional<int> max_bound) {
  const int per_task = kChildrenPerTask / graph_->colors();
  const int tasks = (parents.size() + per_task - 1) / per_task;
  if (std::ssize(broods_) < tasks) broods_.resize(tasks, Layer(graph_->size()));
  crew_.charge(expansion_work(*graph_, parents));
  crew_.run_in_runs(parents.size(), per_task, [&](int first, int last, Kernel& kernel) {
    Layer& brood = broods_[first / per_task];
    brood.resize(0);
    kernel.expand(parents, first, last, max_bound, brood);
  });

  candidates_.clear();
  if (stopped()) return;
  for (const Layer& brood : broods_ | std::views::take(tasks)) {
    const std::size_t first = candidates_.size();
    candidates_.resize(first + brood.size());
    for (int child = 0; child < brood.size(); ++child) {
      candidates_[first + child] = {.state = brood[child],
                                    .rank = Candidate::rank_of(brood[child].node())};
    }
  }
}

/// A counting sort. It is stable, so the order is the same with any standard library.
void Stepper::sort_by_rank() {
  if (candidates_.empty()) return;
  int best = candidates_.front().rank;
  int worst = best;
  for (const Candidate& candidate : candidates_) {
    best = std::min(best, candidate.rank);
    worst = std::max(worst, candidate.rank);
  }
  rank_counts_.assign(worst - best + 1, 0);
  for (const Candidate& candidate : candidates_) ++rank_counts_[candidate.rank - best];
  std::exclusive_scan(rank_counts_.begin(), rank_counts_.end(), rank_counts_.begin(), 0);
  sorted_.resize(candidates_.size());
  for (const Candidate& candidate : candidates_) {
    sorted_[rank_counts_[candidate.rank - best]++] = candidate;
  }
  std::swap(candidates_, sorted_);
}

/// Keeps the first `count` candidates, and returns the least bound of the others.
int Stepper::truncate(std::size_t count) {
  int least = kNoBound;
  for (const Candidate& candidate : candidates_ | std::views::drop(count)) {
    least = std::min<int>(least, candidate.state.node().bound);
  }
  candidates_.resize(std::min(count, candidates_.size()));
  return least;
}

}  // namespace gridbox::spill::solver
