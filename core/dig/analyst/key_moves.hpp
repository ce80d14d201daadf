#pragma once

#include <vector>

#include "dig/analyst/advice.hpp"

namespace gridbox::dig {

/// Chooses the moves that a review leads with, and returns their places in `moves`, the most
/// important first. They are the three costliest mistakes, or the three best deductions if there
/// was no mistake. A single mistake is followed by the best deduction.
[[nodiscard]] std::vector<int> key_moves_of(const std::vector<MoveReview>& moves);

}  // namespace gridbox::dig
