#include "spill/solver/beam.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <numeric>
#include <ranges>

namespace gridbox::spill::solver {
namespace {

constexpr int kNoLimit = std::numeric_limits<int>::max();

/// The kernel gets this many states at a time, and the limits are checked in between.
constexpr int kStatesPerCall = 256;

/// Lower is more promising. A state always ranks before those that it dominates, which the sieve
/// relies on. One move of bound is worth 12 regions: weights from 6 to 24 do about as well.
int rank(Node node) { return (12 * node.bound) - node.size; }

// Work is counted in states, never in lanes or seconds, so it is the same everywhere. The divisors
// were fitted so that a unit takes about a nanosecond with AVX2, from 15×15 to 40×40.

std::uint64_t expansion_work(const RegionGraph& graph, std::uint64_t parents, int bound) {
  const std::uint64_t children = parents * graph.groups().size();
  return children * graph.size() * (bound + 24) / 256;
}

std::uint64_t sieve_work(const RegionGraph& graph, std::uint64_t candidates, int kept) {
  return candidates * ((graph.size() / 8) + (kept / 12));
}

}  // namespace

Beam::Beam(const RegionGraph& graph, const SolveOptions& options)
    : graph_(&graph),
      options_(&options),
      kernel_(make_kernel(graph, options.simd)),
      layer_(graph.size()),
      candidates_(graph.size()) {}

Beam::Pass Beam::run(int width, int to_beat) {
  start_at_root();
  // A solution that this pass misses goes through a state that it set aside unexplored.
  Pass pass{.paid_moves = std::nullopt, .lower_bound = to_beat};
  const auto set_aside = [&pass](int depth, int bound) {
    pass.lower_bound = std::min(pass.lower_bound, depth + bound);
  };

  for (int depth = 0; !layer_.empty(); ++depth) {
    const int bound = std::ranges::min(layer_.nodes(), {}, &Node::bound).bound;
    if (depth + bound >= to_beat) break;
    if (bound == 0) {
      pass.paid_moves = trace_back_best();
      set_aside(depth, 0);
      break;
    }

    const bool expanded = expand(bound, to_beat - depth - 2);
    const std::optional<int> taken = expanded ? sieve(width) : std::nullopt;
    if (!taken) {
      set_aside(depth, bound);
      pass.stopped = true;
      break;
    }
    for (const int overflow : order_ | std::views::drop(*taken)) {
      set_aside(depth + 1, candidates_.nodes()[overflow].bound);
    }
    record_layer();
  }
  return pass;
}

int Beam::max_width(int to_beat) const {
  const std::size_t state = (words_for(graph_->size()) * sizeof(Word)) + sizeof(Node);
  const std::size_t kept = state + kSieveBytesPerState;
  const std::size_t candidates = graph_->groups().size() * (state + sizeof(int));
  // While a vector grows, its old and new contents both exist.
  const std::size_t per_width = (2 * (kept + candidates)) + (to_beat * sizeof(Step));
  return static_cast<int>(
      std::clamp<std::size_t>(options_->memory_limit / per_width, 1, kMaxWidth));
}

/// The root is what the start region reaches when it plays its own colour.
void Beam::start_at_root() {
  candidates_.clear();
  const auto reach = candidates_.add({}).second;
  std::ranges::fill(reach, 0);
  reach.front() = 1;
  layer_.clear();
  kernel_->expand(candidates_, 0, 1, kNoLimit, layer_);
  trail_.clear();
}

/// Fills `candidates_` with the layer's children. Returns false if it had to stop.
bool Beam::expand(int least_bound, int max_bound) {
  candidates_.clear();
  for (int first = 0; first < layer_.size(); first += kStatesPerCall) {
    if (must_stop()) return false;
    const int last = std::min(first + kStatesPerCall, layer_.size());
    kernel_->expand(layer_, first, last, max_bound, candidates_);
    work_ += expansion_work(*graph_, last - first, least_bound);
  }
  return true;
}

/// A counting sort. It is stable, so the order is the same with any standard library.
void Beam::rank_candidates() {
  const std::vector<Node>& nodes = candidates_.nodes();
  order_.resize(nodes.size());
  if (nodes.empty()) return;

  const auto [best, worst] = std::ranges::minmax(nodes | std::views::transform(rank));
  rank_counts_.assign(worst - best + 1, 0);
  for (const Node node : nodes) ++rank_counts_[rank(node) - best];
  std::exclusive_scan(rank_counts_.begin(), rank_counts_.end(), rank_counts_.begin(), 0);
  for (int i = 0; i < candidates_.size(); ++i) order_[rank_counts_[rank(nodes[i]) - best]++] = i;
}

/// Makes the best undominated candidates the new layer. Returns how far along `order_` it got
/// before the layer was full, or nothing if it had to stop.
std::optional<int> Beam::sieve(int width) {
  rank_candidates();
  layer_.clear();
  kernel_->start_sieve(candidates_);
  int taken = 0;
  while (taken < candidates_.size()) {
    if (must_stop()) return std::nullopt;
    const int offered = std::min(kStatesPerCall, candidates_.size() - taken);
    const int fitted =
        kernel_->sieve(candidates_, std::span(order_).subspan(taken, offered), width, layer_);
    taken += fitted;
    work_ += sieve_work(*graph_, fitted, layer_.size());
    if (fitted < offered) break;
  }
  return taken;
}

void Beam::record_layer() {
  std::vector<Step>& steps = trail_.emplace_back();
  steps.reserve(layer_.nodes().size());
  for (const Node node : layer_.nodes()) {
    steps.push_back({.parent = node.parent, .move = node.move});
  }
}

/// The paid moves that lead to the first state of the layer, which ranks best.
Moves Beam::trace_back_best() const {
  Moves moves(trail_.size());
  std::uint32_t state = 0;
  for (std::size_t depth = trail_.size(); depth-- > 0;) {
    moves[depth] = trail_[depth][state].move;
    state = trail_[depth][state].parent;
  }
  return moves;
}

bool Beam::must_stop() const {
  return work_ >= options_->work_limit || (options_->should_stop && options_->should_stop());
}

}  // namespace gridbox::spill::solver
