#include "graph/frontier/grants.hpp"

#include <algorithm>
#include <utility>

#include "graph/frontier/schedule.hpp"

namespace gridbox::graph {
namespace {

// These numbers were tuned with `bench/frontier.js`.
constexpr int kStartSoilPercent = 10;
constexpr int kStartCommandOutput = 2;
constexpr int kStartFarms = 2;
constexpr int kStartRelays = 2;

/// The grants in the order of their values.
constexpr std::array<GrantSpec, kGrantNames.words.size()> kGrants{{
    {.grant = Grant::Farms, .amount = 1, .piece = StructKind::Farm},
    {.grant = Grant::Relays, .amount = 2, .piece = StructKind::Relay},
    {.grant = Grant::Towers, .amount = 3, .piece = StructKind::Tower},
    {.grant = Grant::Trunks, .amount = 3, .piece = StructKind::Trunk},
    {.grant = Grant::Lenses, .amount = 3, .piece = StructKind::Lens},
    {.grant = Grant::Pumps, .amount = 2, .piece = StructKind::Pump},
    {.grant = Grant::Compost, .amount = 3},  // Percentage points added to the soil's yield.
    {.grant = Grant::Dynamo, .amount = 1},   // Added to the Command Node's output.
}};

}  // namespace

const GrantSpec& spec_of(Grant grant) { return kGrants[std::to_underlying(grant)]; }

std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone) {
  using enum Grant;
  // A map offers only one special carrier, so that its toolbar has at most four pieces.
  constexpr std::array kSpecialCarriers{Towers, Trunks, Lenses};
  constexpr std::array kSources{Farms, Dynamo, Farms, Compost, Pumps};
  Random of_map = schedule::random_for(seed, schedule::Draw::Specialities);
  const Grant special = kSpecialCarriers[of_map.below(kSpecialCarriers.size())];
  const Grant source = kSources[(of_map.below(kSources.size()) + milestone) % kSources.size()];
  const bool is_special =
      schedule::random_for(seed, schedule::Draw::Offer, milestone).below(2) == 0;
  return {source, is_special ? special : Relays};
}

std::vector<StructKind> gift_at(int milestone) {
  return {milestone % 2 == 0 ? StructKind::Relay : StructKind::Farm};
}

Supplies Supplies::at_start() {
  Supplies start{.soil_percent = kStartSoilPercent, .command_output = kStartCommandOutput};
  start.add(StructKind::Farm, kStartFarms);
  start.add(StructKind::Relay, kStartRelays);
  return start;
}

void Supplies::add(StructKind kind, int count) { pieces[std::to_underlying(kind)] += count; }

void Supplies::add(const GrantSpec& grant) {
  if (grant.piece) {
    add(*grant.piece, grant.amount);
  } else if (grant.grant == Grant::Compost) {
    soil_percent = std::min(100, soil_percent + grant.amount);
  } else {
    command_output = std::min(kMaxCommandOutput, command_output + grant.amount);
  }
}

WorldRules Supplies::rules(Terrain terrain) const {
  PieceCounts limits{};
  std::ranges::copy(pieces, limits.begin());
  std::vector<StructKind> kinds;
  for (const StructKind kind : kKindNames.values()) {
    if (limits[std::to_underlying(kind)] > 0 && !spec_of(kind).is_fixed) kinds.push_back(kind);
  }
  return {.terrain = std::move(terrain),
          .soil_percent = soil_percent,
          .command_output = command_output * kUnit,
          .pieces = std::move(kinds),
          .limits_storage = true,
          .piece_limits = limits};
}

}  // namespace gridbox::graph
