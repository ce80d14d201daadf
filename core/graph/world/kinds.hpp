#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/names.hpp"

namespace gridbox::graph {

/// Currency in fixed point, so that sums are exact and their order does not matter.
using Currency = std::int64_t;
inline constexpr Currency kOne = Currency{1} << 24U;

[[nodiscard]] constexpr double to_units(Currency amount) {
  return static_cast<double>(amount) / kOne;
}

/// Saves hold these numbers, so a new kind goes at the end.
enum class Kind : std::uint8_t { Command, Farm, Relay, Hub, Beacon };

inline constexpr Names<Kind, 5> kKindNames{{"command", "farm", "relay", "hub", "beacon"}};

/// All that sets one kind of struct apart from another.
struct Traits {
  std::string_view title;
  int range;
  int max_inbound;
  int max_outbound;
  int cost;
  bool works_soil;  ///< Whether it makes currency from the tiles in its range.
  bool is_fixed;    ///< Whether it comes with the world, and cannot be built or deleted.
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table reads best in columns.
inline constexpr std::array<Traits, kKindNames.words.size()> kTraits{{
    // title, range, inbound, outbound, cost, works soil, fixed
    {"Command Node", 10, 10, 5, 0, false, true},
    {"Farm", 5, 3, 2, 5, true, false},
    {"Relay", 7, 2, 2, 2, false, false},
    {"Hub", 3, 6, 6, 3, false, false},
    {"Beacon", 0, 30, 0, 0, false, true},
}};
// NOLINTEND(modernize-use-designated-initializers)

[[nodiscard]] constexpr const Traits& traits(Kind kind) {
  return kTraits[static_cast<std::size_t>(kind)];
}

inline constexpr int kLongestRange = std::ranges::max(kTraits, {}, &Traits::range).range;
inline constexpr int kLongestWorkRange = std::ranges::max(kTraits, {}, [](const Traits& kind) {
                                           return kind.works_soil ? kind.range : 0;
                                         }).range;

}  // namespace gridbox::graph
