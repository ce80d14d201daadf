#pragma once

#include <memory>
#include <optional>

#include "spill/solver/lineup.hpp"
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
  /// Appends, in that order, the children that grew and whose bound is at most `max_bound`. Without
  /// one, it spares itself the bounds, and gives 1 for any unflooded board.
  virtual void expand(const Layer& parents, int first, int last, std::optional<int> max_bound,
                      Layer& children) = 0;

  /// Takes the block of `lanes()` candidates from `first` on, and marks each later one before `end`
  /// that one of them dominates.
  virtual void sift(Lineup& lineup, int first, int end) = 0;
};

/// The graph must have at least two regions, and outlive the kernel.
[[nodiscard]] std::unique_ptr<Kernel> make_kernel(const RegionGraph& graph, Simd simd);

}  // namespace gridbox::spill::solver
