#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "spill/solver/crew.hpp"
#include "spill/solver/sieve.hpp"

namespace gridbox::spill::solver {

/// Takes a layer to the next. It owns the buffers for that, which all beams on a board share.
class Stepper {
public:
  static constexpr int kNoBound = 1 << 16;

  /// Both arguments must outlive the stepper.
  Stepper(const RegionGraph& graph, const SolveOptions& options);

  [[nodiscard]] bool stopped() const { return crew_.stopped(); }

  /// What the start region reaches when it plays its own colour.
  [[nodiscard]] Layer root();

  /// Replaces a layer with its best `width` children that nothing dominates and whose bound is at
  /// most `max_bound`. Returns the least bound of those that found no room, or `kNoBound`.
  /// If the search has to stop, the layer is left in no useful state.
  int step(Layer& layer, std::optional<int> max_bound, int width);

  /// The most that a step holds for each state of its layer.
  [[nodiscard]] std::size_t bytes_per_parent() const;

private:
  void expand(const Layer& parents, std::optional<int> max_bound);
  void sort_by_rank();
  int truncate(std::size_t count);

  const RegionGraph* graph_;
  Crew crew_;
  Sieve sieve_;
  std::vector<Layer> broods_;  ///< The children of each task.
  std::vector<Candidate> candidates_;
  std::vector<Candidate> sorted_;
  std::vector<int> rank_counts_;
};

}  // namespace gridbox::spill::solver
