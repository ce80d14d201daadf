#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "spill/solver/dominance_filter.hpp"
#include "spill/solver/expansion_cache.hpp"
#include "spill/solver/task_runner.hpp"

namespace gridbox::spill::solver {

/// Builds the next layer of a search: generates the children, drops dominated ones, and keeps the
/// best up to the width. All searches on one board share a builder, in order to reuse its buffers.
class LayerBuilder {
public:
  static constexpr int kNoBound = 1 << 16;

  /// Both arguments must outlive the builder.
  LayerBuilder(const RegionGraph& graph, const SolveOptions& options);

  [[nodiscard]] bool stopped() const { return runner_.stopped(); }

  /// Returns the first layer. Its one state has reached the start region and its neighbours, and
  /// has played any free moves.
  [[nodiscard]] SearchLayer root();

  /// Replaces a layer with its best `width` children that nothing dominates and whose bound is at
  /// most `max_bound`. Returns the least bound of those dropped for the width, or `kNoBound`.
  /// If a limit stops the search, the layer's contents are unspecified.
  int step(SearchLayer& layer, std::optional<int> max_bound, int width);

  /// Returns the indexes of a layer's `count` most promising states, the best first.
  [[nodiscard]] std::vector<int> best_indexes(const SearchLayer& layer, int count);

  /// Returns the most memory that a step needs for each parent state.
  [[nodiscard]] std::size_t bytes_per_parent() const;

private:
  struct RankRange {
    int best = std::numeric_limits<int>::max();
    int worst = std::numeric_limits<int>::min();
  };

  void expand(const SearchLayer& parents, std::optional<int> max_bound);
  std::uint64_t generate_children(const SearchLayer& parents, std::optional<PruningLimits> cutoff,
                                  int per_task);
  void clear_candidates();
  void add_candidates(const SearchLayer& layer);
  void sort_by_rank();
  int truncate(std::size_t count);

  const RegionGraph* graph_;
  TaskRunner runner_;
  DominanceFilter filter_;
  ExpansionCache cache_;
  std::vector<SearchLayer> children_;  ///< One buffer for each task.
  std::vector<CandidateState> candidates_;
  RankRange ranks_;  ///< Contains every candidate's rank.
  std::vector<CandidateState> sorted_;
  std::vector<int> rank_counts_;
};

}  // namespace gridbox::spill::solver
