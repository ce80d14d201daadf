#include "graph/frontier/grants.hpp"

#include <algorithm>
#include <utility>

#include "graph/frontier/schedule.hpp"

namespace gridbox::graph {
namespace {

// These numbers were tuned with `bench/frontier.js`.
constexpr int kStartSoilPercent = 18;
constexpr int kStartCommandOutput = 3;
constexpr int kStartFarms = 2;
constexpr int kStartRelays = 3;

/// The grants in the order of their values.
constexpr std::array<GrantSpec, kGrantNames.words.size()> kGrants{{
    {.grant = Grant::Farms, .amount = 1, .piece = StructKind::Farm},
    {.grant = Grant::Relays, .amount = 3, .piece = StructKind::Relay},
    {.grant = Grant::Towers, .amount = 3, .piece = StructKind::Tower},
    {.grant = Grant::Lenses, .amount = 3, .piece = StructKind::Lens},
    {.grant = Grant::Compost, .amount = 3},  // Percentage points added to the soil's yield.
    {.grant = Grant::Dynamo, .amount = 1},   // Added to the Command Node's output.
}};

}  // namespace

const GrantSpec& spec_of(Grant grant) { return kGrants[std::to_underlying(grant)]; }

std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone) {
  using enum Grant;
  constexpr std::array kSources{Farms, Dynamo, Compost};
  constexpr std::array kCarriers{Relays, Towers, Lenses};
  Random random = schedule::random_for(seed, schedule::Draw::Offer);
  // Each list takes turns, and the carriers skip a turn now and then so that the pairs change.
  const int source = random.below(kSources.size()) + milestone;
  const int carrier = random.below(kCarriers.size()) + milestone + (milestone / 3);
  return {kSources[source % kSources.size()], kCarriers[carrier % kCarriers.size()]};
}

StructKind gift_at(int milestone) {
  return milestone % 2 == 0 ? StructKind::Farm : StructKind::Relay;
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
