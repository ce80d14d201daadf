#pragma once

// What each site of a route is like: its pattern, its riches, its digs and its quota.

#include <cstdint>

#include "dig/expedition/route.hpp"
#include "dig/expedition/site.hpp"

namespace gridbox::dig::expedition {

/// The most digs that a player can carry from one site to the next.
inline constexpr int kMostSpared = 6;

/// Returns by how many percent a kit raises each quota. A run with one is no easier to win.
[[nodiscard]] int quota_percent_of(Kit kit);

/// `site_index` counts from 0. The first site is always wide, and a boss's site ignores `kind`.
[[nodiscard]] SiteSpec plan_site(const Route& route, int site_index, SiteKind kind);

/// Returns a seed near this one, whose first site at rank 1 has the easiest pattern.
[[nodiscard]] std::uint32_t seed_for_newcomer(std::uint32_t seed);

/// Whether this site of a route or a later one can have a hazard.
[[nodiscard]] bool may_have_hazard(const Route& route, int site_index);

/// Whether any route uses this pattern. Saves with other patterns are refused, because listing
/// their layouts could take the analyst too long.
[[nodiscard]] bool is_in_use(HidePattern pattern);

}  // namespace gridbox::dig::expedition
