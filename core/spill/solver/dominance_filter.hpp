#pragma once

#include <vector>

#include "spill/solver/reach_matrix.hpp"
#include "spill/solver/task_runner.hpp"

namespace gridbox::spill::solver {

/// Removes dominated candidates: those whose set of reached regions is a subset of another's. Of
/// equal ones, the first is kept. In a very wide layer a few are missed, which costs only time.
class DominanceFilter {
public:
  /// The runner must outlive the filter.
  DominanceFilter(int regions, TaskRunner& runner)
      : words_(words_for(regions)), runner_(&runner), reaches_(regions) {}

  /// The candidates must be sorted by rank. Those that remain may be in a different order.
  void run(std::vector<CandidateState>& candidates);

private:
  void drop_dominated(std::vector<CandidateState>& candidates, int window);

  int words_;
  TaskRunner* runner_;
  ReachMatrix reaches_;
  std::vector<CandidateState> scratch_;
};

}  // namespace gridbox::spill::solver
