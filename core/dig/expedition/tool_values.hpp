#pragma once

#include <array>
#include <utility>

#include "dig/rules/tools.hpp"

namespace gridbox::dig::expedition {

/// What a tool costs in camp, and how many digs it saves the analyst at one site.
struct ToolPriceAndSavings {
  int price;
  double digs_saved_wide;
  double digs_saved_deep;
};

/// The prices roughly follow the savings, so that no tool is always the best buy. The savings are
/// measured by `node bench/expedition.js tools`. A test checks that `docs/tuning.md` agrees.
inline constexpr std::array<ToolPriceAndSavings, kToolNames.words.size()> kToolValues{{
    {.price = 16, .digs_saved_wide = 1.4, .digs_saved_deep = 0.9},  // Scanner
    {.price = 16, .digs_saved_wide = 1.0, .digs_saved_deep = 1.5},  // Core
    {.price = 6, .digs_saved_wide = 0.9, .digs_saved_deep = 0.6},   // Charge
    {.price = 19, .digs_saved_wide = 1.5, .digs_saved_deep = 1.0},  // Rod
    {.price = 36, .digs_saved_wide = 1.5, .digs_saved_deep = 3.0},  // Ladder
    {.price = 20, .digs_saved_wide = 1.4, .digs_saved_deep = 1.3},  // Auger
    {.price = 3, .digs_saved_wide = 0.6, .digs_saved_deep = 0.7},   // Echo
    {.price = 12, .digs_saved_wide = 1.0, .digs_saved_deep = 0.8},  // Lantern
    {.price = 10, .digs_saved_wide = 0.8, .digs_saved_deep = 1.1},  // Canary
    {.price = 18, .digs_saved_wide = 1.2, .digs_saved_deep = 1.5},  // Helmet
    {.price = 24, .digs_saved_wide = 1.4, .digs_saved_deep = 2.0},  // Trowel
    {.price = 14, .digs_saved_wide = 1.4, .digs_saved_deep = 0.7},  // Charm
    {.price = 20, .digs_saved_wide = 0.8, .digs_saved_deep = 1.6},  // Broom
}};

[[nodiscard]] constexpr ToolPriceAndSavings value_of(Tool tool) {
  return kToolValues[std::to_underlying(tool)];
}

}  // namespace gridbox::dig::expedition
