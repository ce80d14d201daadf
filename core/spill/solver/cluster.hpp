#pragma once

#include <span>

#include "spill/solver/candidate.hpp"
#include "spill/solver/crew.hpp"

namespace gridbox::spill::solver {

/// Brings similar candidates together, as the leaves of a k-d tree would hold them: it splits the
/// line into those that hold some region and those that lack it, and then splits each part.
///
/// The holders go first, and each part keeps its order. So a candidate that stood before those that
/// it dominates still does. `scratch` is as long as `candidates`.
void cluster(std::span<Candidate> candidates, std::span<Candidate> scratch, int words, Crew& crew);

}  // namespace gridbox::spill::solver
