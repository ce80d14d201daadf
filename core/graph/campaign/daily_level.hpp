#pragma once

// The level of each date. The planner's search chooses it, so a better search could change it. To
// prevent that, the choices for some years ahead are listed in `daily_choices.inc`.

#include <optional>

#include "common/date.hpp"
#include "graph/planner/generator.hpp"

namespace gridbox::graph {

/// The first date that is listed. It is Monday, 30 November 2026.
inline constexpr Day kFirstListedDay = 20'787;

/// Returns the difficulty of a date's level. It is lowest on Monday, and highest at the weekend.
[[nodiscard]] int daily_difficulty(Day day);

[[nodiscard]] std::optional<planner::PuzzleChoice> listed_daily_choice(Day day);

/// Returns a date's level. For a date that is not listed, this runs the planner's search.
[[nodiscard]] Level daily_level(Day day);

/// Hashes all that decides what can be built in a level, and what wins it.
[[nodiscard]] std::uint32_t hash_of_puzzle(const Level::Puzzle& puzzle);

}  // namespace gridbox::graph
