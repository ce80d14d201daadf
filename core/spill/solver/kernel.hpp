#pragma once

#include <memory>
#include <optional>

#include "spill/solver/reach_matrix.hpp"
#include "spill/solver/region_graph.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill::solver {

/// The two steps in which the search spends its time, for one thread on one instruction set.
class Kernel {
public:
  Kernel() = default;
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;
  virtual ~Kernel() = default;

  /// How many states it works on at once.
  [[nodiscard]] virtual int lanes() const = 0;

  /// Plays each next move, and then the free moves, from the parents `first` to `last` - 1.
  /// Appends, in that order, the children that grew and that pass the cutoff. Without one, no
  /// bounds are computed: a flooded board gets 0, and any other 1. Returns how many took the
  /// endgame test.
  virtual int expand(const Layer& parents, int first, int last, std::optional<Cutoff> cutoff,
                     Layer& children) = 0;

  /// Marks each candidate from `first` to `end` - 1 that is dominated by an earlier one in the
  /// block of `lanes()` candidates that starts at `first`.
  virtual void mark_dominated(ReachMatrix& reaches, int first, int end) = 0;
};

/// The graph must have at least two regions, and outlive the kernel.
[[nodiscard]] std::unique_ptr<Kernel> make_kernel(const RegionGraph& graph, Simd simd);

}  // namespace gridbox::spill::solver
