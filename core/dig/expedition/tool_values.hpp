#pragma once

// What the tools are worth to the analyst, alone and in pairs. `node bench/expedition.js tools`
// measures these figures, and a test checks that `docs/tuning.md` agrees.

#include <array>
#include <vector>

#include "dig/rules/tools.hpp"

namespace gridbox::dig::expedition {

/// By how many percent a tool raises a site's score, at level 1 and at the top level.
struct ToolGain {
  Tool tool;
  int at_first_level;
  int at_top_level;
};

/// Two tools that together gain at least a quarter more than the sum of their gains alone.
struct Combination {
  Tool first;
  Tool second;
  int gain;  ///< By how many percent they raise a site's score, both at level 1.
};

inline constexpr std::array<ToolGain, kToolNames.words.size()> kToolGains{{
    {.tool = Tool::Scanner, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Core, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Charge, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Rod, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Ladder, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Auger, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Echo, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Lantern, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Canary, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Helmet, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Trowel, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Charm, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Broom, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Magnifier, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Basket, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Anchor, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Drum, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Crown, .at_first_level = 20, .at_top_level = 60},
    {.tool = Tool::Bell, .at_first_level = 20, .at_top_level = 60},
}};

inline constexpr auto kCombinations = std::to_array<Combination>({
    {.first = Tool::Charge, .second = Tool::Basket, .gain = 80},
    {.first = Tool::Lantern, .second = Tool::Magnifier, .gain = 80},
});

/// Returns the tools on the belt that combine with `tool`.
[[nodiscard]] std::vector<Tool> partners_of(Tool tool, const ToolBelt& belt);

/// Estimates how many times as much a player scores with this belt as with none.
[[nodiscard]] double strength_of(const ToolBelt& belt);

}  // namespace gridbox::dig::expedition
