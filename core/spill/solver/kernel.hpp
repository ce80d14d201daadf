#pragma once

#include <memory>
#include <span>

#include "spill/solver/layer.hpp"
#include "spill/solver/region_graph.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill::solver {

/// The two steps in which the search spends its time, for one board on one instruction set.
/// Nothing that they return depends on the number of lanes.
class Kernel {
public:
  Kernel() = default;
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;
  virtual ~Kernel() = default;

  /// Plays each colour, and then the free moves, from the parents `first` to `last` - 1. Appends,
  /// in that order, the children that grew and whose bound is at most `max_bound`.
  virtual void expand(const Layer& parents, int first, int last, int max_bound,
                      Layer& children) = 0;

  /// Prepares to sieve these candidates into an empty layer.
  virtual void start_sieve(const Layer& candidates) = 0;

  /// Appends to `kept` each candidate in `order` that no kept state dominates, until it holds
  /// `width`. Returns the place in `order` of the first that did not fit, or else `order.size()`.
  virtual int sieve(const Layer& candidates, std::span<const int> order, int width,
                    Layer& kept) = 0;
};

/// The graph must have at least two regions, and outlive the kernel.
[[nodiscard]] std::unique_ptr<Kernel> make_kernel(const RegionGraph& graph, Simd simd);

}  // namespace gridbox::spill::solver
