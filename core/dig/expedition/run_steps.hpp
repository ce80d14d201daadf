#pragma once

// The packed text in which a run notes every move and choice, so that it can be replayed. Each step
// is one packed number: the tile of a dig, or else a negative code.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dig/expedition/run.hpp"

namespace gridbox::dig::expedition {

// These do nothing to a run that keeps no steps.
void note_move(Run& run, Move move);
void note_tool(Run& run, ToolChoice choice);
void note_site(Run& run, SiteKind kind);

/// Plays steps on a new run until it is over, and returns the round of each site. Returns nothing
/// if a step is illegal, or if there are too few or too many.
[[nodiscard]] std::optional<std::vector<Round>> play_steps(Run& run, std::string_view steps,
                                                           Analyst& analyst);

}  // namespace gridbox::dig::expedition
