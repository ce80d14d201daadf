#pragma once

#include <memory>
#include <optional>
#include <span>

#include "spill/solver/reach_matrix.hpp"
#include "spill/solver/region_graph.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill::solver {

/// The most candidates that are quicker to compare pair by pair than through tables. Chosen by
/// timing (see `docs/solver.md`).
inline constexpr int kShortList = 192;

/// The search's hot operations, compiled for one SIMD instruction set. Each thread has its own.
class SearchKernelInterface {
public:
  SearchKernelInterface() = default;
  SearchKernelInterface(const SearchKernelInterface&) = delete;
  SearchKernelInterface& operator=(const SearchKernelInterface&) = delete;
  virtual ~SearchKernelInterface() = default;

  /// Returns how many states it processes at once.
  [[nodiscard]] virtual int lanes() const = 0;

  /// Generates the children of the parents `first` to `last` - 1, by playing each useful move and
  /// then all free moves. It appends, in order, the children that gained a region and pass the
  /// cutoff. Without a cutoff, a flooded board gets the bound 0 and any other gets 1. Returns how
  /// many children went through the endgame test.
  virtual int expand(const SearchLayer& parents, int first, int last,
                     std::optional<PruningLimits> cutoff, SearchLayer& children) = 0;

  /// Marks each candidate from `first` to `end` - 1 that is dominated by an earlier one in the
  /// block of `lanes()` candidates that starts at `first`.
  virtual void mark_dominated(ReachMatrix& reaches, int first, int end) = 0;

  /// Takes from 1 to `kShortList` candidates. Moves those that no earlier one dominates to the
  /// front, in order, and returns their count.
  virtual int filter_short_list(std::span<CandidateState> candidates) = 0;
};

/// The graph must have at least two regions, and outlive the kernel.
[[nodiscard]] std::unique_ptr<SearchKernelInterface> make_kernel(const RegionGraph& graph,
                                                                 Simd simd);

}  // namespace gridbox::spill::solver
