#pragma once

#include "dig/analyst/advice.hpp"
#include "dig/analyst/analyst.hpp"

namespace gridbox::dig {

/// Returns `best`, unless another certain find is as good and is easier for a person to see.
[[nodiscard]] Move simplest_best_move(const Position& position, const MoveAnalysis& analysis,
                                      Move best);

/// Explains a good move with a reason that a person could have worked out.
[[nodiscard]] Hint explain(const Position& position, const MoveAnalysis& analysis, Move move,
                           Analyst& analyst);

/// Rounds a chance to a percentage. It returns 0 or 100 only if the chance is exactly 0 or 1.
[[nodiscard]] int percent_of(double chance);

}  // namespace gridbox::dig
