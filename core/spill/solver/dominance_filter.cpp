#include "spill/solver/dominance_filter.hpp"

#include "spill/solver/cluster.hpp"

namespace gridbox::spill::solver {
namespace {

/// Fewer candidates cost less to compare pair by pair than to cluster. Chosen by timing random
/// boards (see `docs/solver.md`).
constexpr int kWorthClustering = 4096;

constexpr int kCopiesPerTask = 128 * ReachMatrix::kGroupSize;

}  // namespace

void DominanceFilter::run(std::vector<Candidate>& candidates) {
  if (candidates.size() < 2) return;
  if (std::ssize(candidates) > kWorthClustering) {
    scratch_.resize(candidates.size());
    cluster(candidates, scratch_, words_, *runner_);
    // Most dominated candidates are now in the same block as one that dominates them. Dropping them
    // in a linear pass leaves fewer for the quadratic one.
    drop_dominated(candidates, Range::OwnBlock);
  }
  drop_dominated(candidates, Range::AllLater);
}

void DominanceFilter::drop_dominated(std::vector<Candidate>& candidates, Range range) {
  const int size = static_cast<int>(candidates.size());
  reaches_.reset(candidates);
  runner_->run_chunks(size, kCopiesPerTask,
                      [&](int first, int last, Kernel& /*kernel*/) { reaches_.fill(first, last); });
  runner_->run_chunks(
      size, runner_->main_kernel().lanes(), [&](int first, int last, Kernel& kernel) {
        kernel.mark_dominated(reaches_, first, range == Range::OwnBlock ? last : size);
      });

  std::size_t kept = 0;
  for (int index = 0; index < size; ++index) {
    candidates[kept] = candidates[index];
    kept += reaches_.is_marked(index) ? 0 : 1;
  }
  candidates.resize(kept);
}

}  // namespace gridbox::spill::solver
