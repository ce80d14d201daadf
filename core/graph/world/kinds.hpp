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
enum class Kind : std::uint8_t { Command, Farm, Relay, Hub, Beacon, Tower, Trunk, Pump, Lens };

inline constexpr Names<Kind, 9> kKindNames{
    {"command", "farm", "relay", "hub", "beacon", "tower", "trunk", "pump", "lens"}};

/// The one rule that a kind has beyond its numbers.
enum class Talent : std::uint8_t {
  None,
  WorksSoil,     ///< It makes currency from the soil in its range.
  WatersGround,  ///< It stands beside water, and the barren ground in its range counts as soil.
  ClearsRock,    ///< Its connections pass over rock.
  AimsStraight,  ///< Its connections run only along its row or its column.
};

/// All that sets one kind of struct apart from another.
struct Traits {
  std::string_view title;
  int range;
  int max_inbound;
  int max_outbound;
  int cost;
  int payload;  ///< What it pays along each outbound connection, on a tick.
  Talent talent;
  bool is_fixed;  ///< Whether it comes with the world, and cannot be built or deleted.

  [[nodiscard]] constexpr bool works_soil() const { return talent == Talent::WorksSoil; }
  [[nodiscard]] constexpr bool changes_soil() const {
    return works_soil() || talent == Talent::WatersGround;
  }
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table reads best in columns.
inline constexpr std::array<Traits, kKindNames.words.size()> kTraits{{
    // title, range, inbound, outbound, cost, payload, talent, fixed
    {"Command Node", 10, 10, 5, 0, 1, Talent::None, true},
    {"Farm", 5, 3, 2, 5, 1, Talent::WorksSoil, false},
    {"Relay", 7, 2, 2, 2, 1, Talent::None, false},
    {"Hub", 3, 6, 6, 3, 1, Talent::None, false},
    {"Beacon", 0, 30, 0, 0, 1, Talent::None, true},
    {"Tower", 5, 2, 2, 4, 1, Talent::ClearsRock, false},
    {"Trunk", 7, 3, 1, 3, 3, Talent::None, false},
    {"Pump", 3, 1, 0, 2, 1, Talent::WatersGround, false},
    {"Lens", 16, 2, 2, 3, 1, Talent::AimsStraight, false},
}};
// NOLINTEND(modernize-use-designated-initializers)

[[nodiscard]] constexpr const Traits& traits(Kind kind) {
  return kTraits[static_cast<std::size_t>(kind)];
}

inline constexpr int kLongestRange = std::ranges::max(kTraits, {}, &Traits::range).range;
inline constexpr int kMostOutbound =
    std::ranges::max(kTraits, {}, &Traits::max_outbound).max_outbound;
inline constexpr int kLongestWorkRange = std::ranges::max(kTraits, {}, [](const Traits& kind) {
                                           return kind.changes_soil() ? kind.range : 0;
                                         }).range;

}  // namespace gridbox::graph
