#pragma once

#include <cstddef>
#include <vector>

#include "spill/solver/dominance_filter.hpp"
#include "spill/solver/task_runner.hpp"

namespace gridbox::spill::solver {

/// Builds the next layer from a layer: expands it, drops dominated states, and cuts it to the
/// width. All beams on a board share one builder, and so its buffers.
class LayerBuilder {
public:
  static constexpr int kNoBound = 1 << 16;

  /// Both arguments must outlive the builder.
  LayerBuilder(const RegionGraph& graph, const SolveOptions& options);

  [[nodiscard]] bool stopped() const { return runner_.stopped(); }

  /// The first layer: one state, whose reach is the start region and its neighbours, after any free
  /// moves.
  [[nodiscard]] Layer root();

  /// Replaces a layer with its best `width` children that nothing dominates and whose bound is at
  /// most `max_bound`. Returns the least bound of those dropped for the width, or `kNoBound`.
  /// If a limit stops the search, the layer's contents are unspecified.
  int step(Layer& layer, std::optional<int> max_bound, int width);

  /// The most memory that a step needs for each state of its layer.
  [[nodiscard]] std::size_t bytes_per_parent() const;

private:
  void expand(const Layer& parents, std::optional<int> max_bound);
  void sort_by_rank();
  int truncate(std::size_t count);

  const RegionGraph* graph_;
  TaskRunner runner_;
  DominanceFilter filter_;
  std::vector<Layer> children_;  ///< One buffer for each task.
  std::vector<Candidate> candidates_;
  std::vector<Candidate> sorted_;
  std::vector<int> rank_counts_;
};

}  // namespace gridbox::spill::solver
