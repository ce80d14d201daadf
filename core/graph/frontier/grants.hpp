#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "common/names.hpp"
#include "common/random.hpp"
#include "graph/world/world_rules.hpp"

namespace gridbox::graph {

// What a run starts with. These values were tuned with `bench/frontier.js`.
inline constexpr int kStartSoilPercent = 12;
inline constexpr int kStartCommandOutput = 3;
inline constexpr std::array kStartPieces{StructKind::Farm, StructKind::Relay, StructKind::Relay,
                                         StructKind::Relay};

/// A reward that the player can choose at a milestone: more pieces, or a permanent upgrade.
enum class Grant : std::uint8_t {
  Farms,
  Relays,
  Hubs,
  Towers,
  Trunks,
  Lenses,
  Pumps,
  Compost,
  Dynamo,
  Embers
};

inline constexpr EnumNames<Grant, 10> kGrantNames{{"farms", "relays", "hubs", "towers", "trunks",
                                                   "lenses", "pumps", "compost", "dynamo",
                                                   "embers"}};

/// What a grant gives: `amount` pieces of one kind, or an upgrade of that size.
struct GrantSpec {
  Grant grant = Grant::Farms;
  int amount = 0;
  std::optional<StructKind> piece = std::nullopt;
};

/// The grants in the order of their values. Those that give pieces come first.
inline constexpr std::array<GrantSpec, kGrantNames.words.size()> kGrants{{
    {.grant = Grant::Farms, .amount = 1, .piece = StructKind::Farm},
    {.grant = Grant::Relays, .amount = 3, .piece = StructKind::Relay},
    {.grant = Grant::Hubs, .amount = 2, .piece = StructKind::Hub},
    {.grant = Grant::Towers, .amount = 3, .piece = StructKind::Tower},
    {.grant = Grant::Trunks, .amount = 3, .piece = StructKind::Trunk},
    {.grant = Grant::Lenses, .amount = 3, .piece = StructKind::Lens},
    {.grant = Grant::Pumps, .amount = 2, .piece = StructKind::Pump},
    {.grant = Grant::Compost, .amount = 2},  // Percentage points added to the soil's yield.
    {.grant = Grant::Dynamo, .amount = 1},   // Added to the Command Node's output.
    {.grant = Grant::Embers, .amount = 30},  // Seconds added to the time that a beacon may be dark.
}};

/// Returns the total amount that one kind of grant has given so far.
[[nodiscard]] inline int total_granted(std::span<const Grant> taken, Grant grant) {
  return static_cast<int>(std::ranges::count(taken, grant)) *
         kGrants[std::to_underlying(grant)].amount;
}

/// Returns the free pieces that a milestone gives in addition to its grant. Milestones count from
/// 0.
[[nodiscard]] inline std::vector<StructKind> gift_at(int milestone) {
  if (milestone % 2 == 0) return {StructKind::Farm, StructKind::Relay};
  return {StructKind::Relay};
}

/// Returns the rules of a run's world after the player has taken these grants.
[[nodiscard]] inline WorldRules rules_after(std::span<const Grant> taken, Terrain terrain) {
  PieceCounts piece_limits{};
  for (const StructKind kind : kStartPieces) ++piece_limits[std::to_underlying(kind)];
  for (int milestone = 0; milestone < std::ssize(taken); ++milestone) {
    for (const StructKind kind : gift_at(milestone)) ++piece_limits[std::to_underlying(kind)];
  }
  std::vector pieces{StructKind::Farm, StructKind::Relay};
  for (const Grant grant : taken) {
    const GrantSpec& spec = kGrants[std::to_underlying(grant)];
    if (!spec.piece) continue;
    if (std::ranges::count(pieces, *spec.piece) == 0) pieces.push_back(*spec.piece);
    piece_limits[std::to_underlying(*spec.piece)] += spec.amount;
  }
  return {.terrain = std::move(terrain),
          .soil_percent = std::min(100, kStartSoilPercent + total_granted(taken, Grant::Compost)),
          .command_output =
              std::min(10, kStartCommandOutput + total_granted(taken, Grant::Dynamo)) * kUnit,
          .pieces = std::move(pieces),
          .limits_storage = true,
          .piece_limits = piece_limits};
}

/// Returns the two grants that a milestone offers. They are different, and at least one gives
/// pieces.
[[nodiscard]] inline std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone) {
  Random random((std::uint64_t{seed} << 32U) + milestone + 1);
  const int all = kGrantNames.words.size();
  const int first = random.below(std::to_underlying(Grant::Compost));
  const int second = (first + 1 + random.below(all - 1)) % all;
  return {static_cast<Grant>(first), static_cast<Grant>(second)};
}

}  // namespace gridbox::graph
