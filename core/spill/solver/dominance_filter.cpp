#include "spill/solver/dominance_filter.hpp"

#include "spill/solver/cluster.hpp"

namespace gridbox::spill::solver {
namespace {

/// Fewer candidates cost less to compare all with all than to cluster. Chosen by timing random
/// boards (see `docs/solver.md`).
constexpr int kWorthClustering = 4096;

/// Candidates are compared within runs of this fixed length, not within SIMD blocks, so that every
/// instruction set drops the same states.
constexpr int kStretch = 512;

/// How far ahead to look for dominated states. After clustering, few lie farther away, and finding
/// those would cost more than keeping them.
constexpr int kWindow = 12 * kStretch;

constexpr int kCopiesPerTask = 128 * ReachMatrix::kGroupSize;

}  // namespace

void DominanceFilter::run(std::vector<CandidateState>& candidates) {
  if (candidates.size() < 2) return;
  if (std::ssize(candidates) <= kShortList) {
    candidates.resize(runner_->main_kernel().filter_short_list(candidates));
    return;
  }
  if (std::ssize(candidates) > kWorthClustering) {
    scratch_.resize(candidates.size());
    cluster(candidates, scratch_, words_, *runner_);
    // Most dominated candidates are now in the same stretch as one that dominates them. Dropping
    // them first leaves fewer for the wider pass.
    drop_dominated(candidates, 0);
  }
  drop_dominated(candidates, kWindow);
}

void DominanceFilter::drop_dominated(std::vector<CandidateState>& candidates, int window) {
  const int size = static_cast<int>(candidates.size());
  reaches_.reset(candidates);
  runner_->run_chunks(
      size, kCopiesPerTask,
      [&](int first, int last, SearchKernelInterface& /*kernel*/) { reaches_.fill(first, last); });
  runner_->run_chunks(size, runner_->main_kernel().lanes(),
                      [&](int first, int /*last*/, SearchKernelInterface& kernel) {
                        const int stretch_end = ((first / kStretch) + 1) * kStretch;
                        kernel.mark_dominated(reaches_, first,
                                              std::min(size, stretch_end + window));
                      });

  std::size_t kept = 0;
  for (int index = 0; index < size; ++index) {
    candidates[kept] = candidates[index];
    kept += reaches_.is_marked(index) ? 0 : 1;
  }
  candidates.resize(kept);
}

}  // namespace gridbox::spill::solver
