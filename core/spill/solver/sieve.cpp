#include "spill/solver/sieve.hpp"

#include <algorithm>

#include "spill/solver/cluster.hpp"

namespace gridbox::spill::solver {
namespace {

/// A shorter line costs less to compare pair by pair than to cluster.
constexpr int kWorthClustering = 4096;

constexpr int kCopiesPerTask = 128 * Lineup::kGroupSize;

}  // namespace

void Sieve::run(std::vector<Candidate>& candidates) {
  if (candidates.size() < 2) return;
  if (std::ssize(candidates) > kWorthClustering) {
    scratch_.resize(candidates.size());
    cluster(candidates, scratch_, words_, *crew_);
    // Most dominated candidates now stand near one that dominates them. Dropping those first
    // shortens the line for the round whose cost is quadratic.
    sift(candidates, Range::OwnBlock);
  }
  sift(candidates, Range::AllLater);
}

void Sieve::sift(std::vector<Candidate>& candidates, Range range) {
  const int size = static_cast<int>(candidates.size());
  lineup_.reset(candidates);
  crew_->run_in_runs(size, kCopiesPerTask,
                     [&](int first, int last, Kernel& /*kernel*/) { lineup_.fill(first, last); });
  crew_->run_in_runs(size, crew_->own_kernel().lanes(), [&](int first, int last, Kernel& kernel) {
    kernel.sift(lineup_, first, range == Range::OwnBlock ? last : size);
  });

  std::size_t kept = 0;
  for (int place = 0; place < size; ++place) {
    candidates[kept] = candidates[place];
    kept += lineup_.is_marked(place) ? 0 : 1;
  }
  candidates.resize(kept);
}

}  // namespace gridbox::spill::solver
