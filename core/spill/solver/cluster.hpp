#pragma once

#include <span>

#include "spill/solver/candidate.hpp"
#include "spill/solver/task_runner.hpp"

namespace gridbox::spill::solver {

/// Sorts candidates into the leaf order of a k-d tree, so that similar ones are adjacent: it splits
/// them into those whose reach has some region and the rest, and then splits each part.
///
/// Those with the region go first, and the split is stable. So a candidate that came before those
/// that it dominates still does. `scratch` is as long as `candidates`.
void cluster(std::span<CandidateState> candidates, std::span<CandidateState> scratch, int words,
             TaskRunner& runner);

}  // namespace gridbox::spill::solver
