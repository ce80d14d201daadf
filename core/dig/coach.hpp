#pragma once

#include "common/error.hpp"
#include "dig/analyst/advice.hpp"
#include "dig/analyst/analyst.hpp"
#include "dig/round/round.hpp"
#include "dig/site/site.hpp"

/// Hints and reviews. The analyst is shown only what the player saw. What a tile really held is
/// used for one thing: to tell, afterwards, how lucky a dig was.
namespace gridbox::dig {

/// Whether the analyst knows the round's rules: those of Motherlode, or of Prospector.
[[nodiscard]] bool has_coach(const Round& round);

[[nodiscard]] Result<Hint> hint_for(const Site& site, Analyst& analyst);
[[nodiscard]] Result<Hint> hint_for(const Round& round, Analyst& analyst);

[[nodiscard]] Result<Review> review_of(const Site& site, Analyst& analyst);
[[nodiscard]] Result<Review> review_of(const Round& round, Analyst& analyst);

/// The round as it ends for a player who follows every hint.
[[nodiscard]] Round played_out(Round round, Analyst& analyst);

}  // namespace gridbox::dig
