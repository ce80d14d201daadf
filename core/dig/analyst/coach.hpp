#pragma once

#include "common/error.hpp"
#include "dig/analyst/advice.hpp"
#include "dig/analyst/analyst.hpp"
#include "dig/rules/round.hpp"

// Hints and reviews. They judge a move only by what the player could see. A review uses the hidden
// pebble for one purpose: to say afterwards whether a dig was lucky.
namespace gridbox::dig {

/// Whether the analyst understands the round's rules. It does in Expedition, Motherlode and
/// Prospector.
[[nodiscard]] bool has_coach(const Round& round);

[[nodiscard]] Result<Hint> hint_for(const Round& round, Analyst& analyst);
[[nodiscard]] Result<Review> review_of(const Round& round, Analyst& analyst);

}  // namespace gridbox::dig
