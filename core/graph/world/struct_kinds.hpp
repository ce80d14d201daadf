#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "common/names.hpp"

namespace gridbox::graph {

/// An amount of currency in fixed point, so that sums are exact in any order. `kUnit` is 1.
using Currency = std::int64_t;
inline constexpr Currency kUnit = Currency{1} << 24U;

[[nodiscard]] constexpr double to_units(Currency amount) {
  return static_cast<double>(amount) / kUnit;
}

/// The kinds of struct. "Struct" is the game's word for a building, a node of the network. Saves
/// store these values as numbers, so a new kind must be added at the end.
enum class StructKind : std::uint8_t {
  Command,
  Farm,
  Relay,
  Hub,
  Beacon,
  Tower,
  Trunk,
  Pump,
  Lens
};

inline constexpr EnumNames<StructKind, 9> kKindNames{
    {"command", "farm", "relay", "hub", "beacon", "tower", "trunk", "pump", "lens"}};

/// A rule that applies only to some kinds of struct.
enum class SpecialRule : std::uint8_t {
  None,
  WorksSoil,  ///< The struct makes currency from the soil in its range.
  /// The struct must stand beside water, and turns barren ground in range into soil.
  WatersGround,
  CrossesRock,       ///< The struct's connections can pass over rock.
  ConnectsStraight,  ///< The struct can connect only along its own row or column.
};

/// The fixed properties of one kind of struct.
struct StructSpec {
  int range;
  int max_inbound;
  int max_outbound;
  int cost;
  int payload;  ///< The units that it pays along each outbound connection per tick.
  SpecialRule special_rule;
  bool is_fixed;  ///< A fixed struct is part of the map, and cannot be built, moved or deleted.

  [[nodiscard]] constexpr bool works_soil() const { return special_rule == SpecialRule::WorksSoil; }
  [[nodiscard]] constexpr bool changes_soil() const {
    return works_soil() || special_rule == SpecialRule::WatersGround;
  }
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table reads best in columns.
inline constexpr std::array<StructSpec, kKindNames.words.size()> kStructSpecs{{
    // range, inbound, outbound, cost, payload, special rule, fixed
    {10, 10, 5, 0, 1, SpecialRule::None, true},              // Command Node
    {5, 3, 2, 5, 1, SpecialRule::WorksSoil, false},          // Farm
    {7, 2, 2, 2, 1, SpecialRule::None, false},               // Relay
    {3, 6, 6, 3, 1, SpecialRule::None, false},               // Hub
    {0, 30, 0, 0, 1, SpecialRule::None, true},               // Beacon
    {5, 2, 2, 4, 1, SpecialRule::CrossesRock, false},        // Tower
    {7, 3, 1, 3, 3, SpecialRule::None, false},               // Trunk
    {3, 1, 0, 2, 1, SpecialRule::WatersGround, false},       // Pump
    {16, 2, 2, 3, 1, SpecialRule::ConnectsStraight, false},  // Lens
}};
// NOLINTEND(modernize-use-designated-initializers)

[[nodiscard]] constexpr const StructSpec& spec_of(StructKind kind) {
  return kStructSpecs[static_cast<std::size_t>(kind)];
}

inline constexpr int kMaxRange = std::ranges::max(kStructSpecs, {}, &StructSpec::range).range;
inline constexpr int kMaxOutbound =
    std::ranges::max(kStructSpecs, {}, &StructSpec::max_outbound).max_outbound;
inline constexpr int kMaxWorkRange = std::ranges::max(kStructSpecs, {}, [](const StructSpec& kind) {
                                       return kind.changes_soil() ? kind.range : 0;
                                     }).range;

}  // namespace gridbox::graph
