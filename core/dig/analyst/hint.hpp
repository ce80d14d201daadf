#pragma once

#include "dig/analyst/advice.hpp"
#include "dig/analyst/analyst.hpp"

namespace gridbox::dig {

/// The best move. Of several sure finds, it is the one that is easiest to see.
[[nodiscard]] Move plainest_best(const Position& position, const Analysis& analysis, Move best);

/// A reason for a good move, which a person could have found.
[[nodiscard]] Hint explain(const Position& position, const Analysis& analysis, Move move,
                           Analyst& analyst);

/// Never 0 or 100, unless that is so.
[[nodiscard]] int percent_of(double chance);

}  // namespace gridbox::dig
