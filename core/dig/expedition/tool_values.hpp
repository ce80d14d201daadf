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
    {.tool = Tool::Scanner, .at_first_level = 44, .at_top_level = 105},
    {.tool = Tool::Core, .at_first_level = 36, .at_top_level = 105},
    {.tool = Tool::Charge, .at_first_level = 32, .at_top_level = 66},
    {.tool = Tool::Rod, .at_first_level = 48, .at_top_level = 157},
    {.tool = Tool::Ladder, .at_first_level = 39, .at_top_level = 123},
    {.tool = Tool::Auger, .at_first_level = 58, .at_top_level = 159},
    {.tool = Tool::Echo, .at_first_level = 34, .at_top_level = 77},
    {.tool = Tool::Lantern, .at_first_level = 45, .at_top_level = 111},
    {.tool = Tool::Canary, .at_first_level = 46, .at_top_level = 92},
    {.tool = Tool::Helmet, .at_first_level = 46, .at_top_level = 76},
    {.tool = Tool::Trowel, .at_first_level = 25, .at_top_level = 158},
    {.tool = Tool::Charm, .at_first_level = 30, .at_top_level = 84},
    {.tool = Tool::Broom, .at_first_level = 25, .at_top_level = 75},
    {.tool = Tool::Magnifier, .at_first_level = 23, .at_top_level = 67},
    {.tool = Tool::Basket, .at_first_level = 22, .at_top_level = 66},
    {.tool = Tool::Anchor, .at_first_level = 57, .at_top_level = 172},
    {.tool = Tool::Drum, .at_first_level = 41, .at_top_level = 122},
    {.tool = Tool::Crown, .at_first_level = 45, .at_top_level = 141},
    {.tool = Tool::Bell, .at_first_level = 0, .at_top_level = 0},
}};

inline constexpr auto kCombinations = std::to_array<Combination>({
    {.first = Tool::Scanner, .second = Tool::Magnifier, .gain = 97},
    {.first = Tool::Charge, .second = Tool::Basket, .gain = 109},
    {.first = Tool::Rod, .second = Tool::Magnifier, .gain = 90},
    {.first = Tool::Auger, .second = Tool::Magnifier, .gain = 119},
    {.first = Tool::Auger, .second = Tool::Basket, .gain = 177},
    {.first = Tool::Lantern, .second = Tool::Magnifier, .gain = 111},
    {.first = Tool::Canary, .second = Tool::Magnifier, .gain = 89},
    {.first = Tool::Helmet, .second = Tool::Bell, .gain = 107},
    {.first = Tool::Trowel, .second = Tool::Magnifier, .gain = 78},
    {.first = Tool::Charm, .second = Tool::Bell, .gain = 83},
    {.first = Tool::Broom, .second = Tool::Bell, .gain = 73},
    {.first = Tool::Magnifier, .second = Tool::Basket, .gain = 67},
});

/// Returns the tools on the belt that combine with `tool`.
[[nodiscard]] std::vector<Tool> partners_of(Tool tool, const ToolBelt& belt);

/// Estimates how many times as much a player scores with this belt as with none.
[[nodiscard]] double strength_of(const ToolBelt& belt);

}  // namespace gridbox::dig::expedition
