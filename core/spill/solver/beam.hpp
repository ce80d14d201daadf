#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "spill/solver/kernel.hpp"

namespace gridbox::spill::solver {

/// A breadth-first search by paid moves, with a cap on the width of a layer. A pass that never
/// meets its cap has tried everything that matters, so beam search and proof are one routine.
class Beam {
public:
  /// What one pass learned. All lengths count paid moves.
  struct Pass {
    std::optional<Moves> paid_moves;  ///< Shorter than the length that it had to beat.
    int lower_bound = 0;
    bool stopped = false;  ///< Whether the work limit or the host ended it early.
  };

  /// Both arguments must outlive the beam.
  Beam(const RegionGraph& graph, const SolveOptions& options);

  /// Looks for a solution of fewer than `to_beat` paid moves.
  Pass run(int width, int to_beat);

  /// The greatest width at which a pass stays within the memory limit.
  [[nodiscard]] int max_width(int to_beat) const;

private:
  /// How a kept state came from the layer before.
  struct Step {
    std::uint32_t parent : 24;
    std::uint32_t move : 8;
  };

  void start_at_root();
  [[nodiscard]] bool expand(int least_bound, int max_bound);
  void rank_candidates();
  [[nodiscard]] std::optional<int> sieve(int width);
  void record_layer();
  [[nodiscard]] Moves trace_back_best() const;
  [[nodiscard]] bool must_stop() const;

  const RegionGraph* graph_;
  const SolveOptions* options_;
  std::unique_ptr<Kernel> kernel_;
  std::uint64_t work_ = 0;

  Layer layer_;
  Layer candidates_;
  std::vector<int> order_;  ///< The candidates, most promising first.
  std::vector<int> rank_counts_;
  std::vector<std::vector<Step>> trail_;  ///< For each layer after the root.
};

}  // namespace gridbox::spill::solver
