#pragma once
#include <string_view>
namespace gridbox::spill::duel { inline constexpr std::string_view kSmallSeeds="CA",kStandardSeeds="CA",kLargeSeeds="CA"; }
