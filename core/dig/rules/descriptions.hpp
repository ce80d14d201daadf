#pragma once

// The one-line explanations that the player reads of each pattern, hazard and tool.

#include <optional>

#include "common/phrase.hpp"
#include "dig/hide/pattern.hpp"
#include "dig/rules/hazard.hpp"
#include "dig/rules/tools.hpp"

namespace gridbox::dig {

[[nodiscard]] Phrase description_of(HidePattern pattern);
[[nodiscard]] Phrase description_of(HazardKind kind);
[[nodiscard]] Phrase description_of(Tool tool, int level);
/// Says what a tool adds to the multiplier, unless its description says so already.
[[nodiscard]] std::optional<Phrase> description_of_bonus(Tool tool, int level);

}  // namespace gridbox::dig
