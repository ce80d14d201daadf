#pragma once

#include <cstdint>

#include "dig/analyst/analyst.hpp"
#include "dig/expedition/route.hpp"
#include "dig/expedition/site.hpp"

namespace gridbox::dig::expedition {

/// Deals a site again and again, until the analyst meets its quota twice with the player's tools.
/// The analyst does not get the digs that the player brings, so those stay a safety margin.
[[nodiscard]] Site deal_site(const Route& route, int site_index, SiteKind kind, Equipment equipment,
                             Analyst& analyst);

/// Lets the analyst play the round, and returns whether it meets the quota.
[[nodiscard]] bool analyst_meets_quota(Round round, Analyst& analyst, std::uint64_t seed);

}  // namespace gridbox::dig::expedition
