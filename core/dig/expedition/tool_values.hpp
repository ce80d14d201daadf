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
    {.tool = Tool::Scanner, .at_first_level = 39, .at_top_level = 96},
    {.tool = Tool::Core, .at_first_level = 33, .at_top_level = 97},
    {.tool = Tool::Charge, .at_first_level = 29, .at_top_level = 58},
    {.tool = Tool::Rod, .at_first_level = 41, .at_top_level = 144},
    {.tool = Tool::Ladder, .at_first_level = 30, .at_top_level = 98},
    {.tool = Tool::Auger, .at_first_level = 47, .at_top_level = 141},
    {.tool = Tool::Echo, .at_first_level = 31, .at_top_level = 68},
    {.tool = Tool::Lantern, .at_first_level = 39, .at_top_level = 98},
    {.tool = Tool::Canary, .at_first_level = 36, .at_top_level = 77},
    {.tool = Tool::Helmet, .at_first_level = 30, .at_top_level = 53},
    {.tool = Tool::Trowel, .at_first_level = 23, .at_top_level = 150},
    {.tool = Tool::Charm, .at_first_level = 27, .at_top_level = 77},
    {.tool = Tool::Broom, .at_first_level = 27, .at_top_level = 79},
    {.tool = Tool::Magnifier, .at_first_level = 21, .at_top_level = 61},
    {.tool = Tool::Basket, .at_first_level = 21, .at_top_level = 60},
    {.tool = Tool::Anchor, .at_first_level = 50, .at_top_level = 150},
    {.tool = Tool::Drum, .at_first_level = 39, .at_top_level = 114},
    {.tool = Tool::Crown, .at_first_level = 46, .at_top_level = 140},
    {.tool = Tool::Bell, .at_first_level = 0, .at_top_level = 0},
}};

inline constexpr auto kCombinations = std::to_array<Combination>({
    {.first = Tool::Scanner, .second = Tool::Magnifier, .gain = 92},
    {.first = Tool::Core, .second = Tool::Magnifier, .gain = 68},
    {.first = Tool::Charge, .second = Tool::Basket, .gain = 110},
    {.first = Tool::Rod, .second = Tool::Magnifier, .gain = 84},
    {.first = Tool::Auger, .second = Tool::Magnifier, .gain = 104},
    {.first = Tool::Auger, .second = Tool::Basket, .gain = 155},
    {.first = Tool::Lantern, .second = Tool::Magnifier, .gain = 96},
    {.first = Tool::Canary, .second = Tool::Magnifier, .gain = 73},
    {.first = Tool::Helmet, .second = Tool::Bell, .gain = 80},
    {.first = Tool::Trowel, .second = Tool::Magnifier, .gain = 70},
    {.first = Tool::Charm, .second = Tool::Bell, .gain = 81},
    {.first = Tool::Broom, .second = Tool::Bell, .gain = 79},
    {.first = Tool::Magnifier, .second = Tool::Basket, .gain = 64},
});

/// Returns the tools on the belt that combine with `tool`.
[[nodiscard]] std::vector<Tool> partners_of(Tool tool, const ToolBelt& belt);

/// Estimates how many times as much a player scores with this belt as with none.
[[nodiscard]] double strength_of(const ToolBelt& belt);

}  // namespace gridbox::dig::expedition
