#include "graph/frontier/view.hpp"

#include <utility>

#include "graph/blueprint.hpp"

namespace gridbox::graph {
namespace {

GrantView grant_view(Grant grant) {
  if (grant == Grant::Compost) return {.grant = grant, .amount = kCompostPercent};
  if (grant == Grant::Dynamo) return {.grant = grant, .amount = kDynamoOutput};
  if (grant == Grant::Embers) return {.grant = grant, .amount = kEmbersSeconds};
  const auto [kind, count] = kGrantedPieces[std::to_underlying(grant)];
  return {.grant = grant, .piece = kind, .amount = count};
}

RescueView rescue_view(const Rescue& rescue, const World& world) {
  if (!rescue.network) return {};
  const Patch added = without(*rescue.network, layout_of(world));
  return {.is_found = true,
          .structs = added.structs.size(),
          .connections = added.connections.size(),
          .dark = rescue.dark};
}

}  // namespace

FrontierView view_of(const Frontier& run, const Game& game, const Debrief& debrief) {
  const World& world = game.world();
  FrontierView view{run.terms, run.score()};
  if (run.tick < Frontier::kLastEventTick) {
    view.next_milestone = Frontier::kTicksPerMilestone - (run.tick % Frontier::kTicksPerMilestone);
  }
  for (std::size_t beacon = 0; const StructId id : world.beacons()) {
    const int time = (run.most_strain() - run.strain[beacon++] + 1) / 2;
    if (run.terms.is_calm || is_lit(world, game.steady(), id)) continue;
    view.least_time = std::min(view.least_time.value_or(time), time);
  }
  if (const auto offer = run.offer()) {
    for (const Grant grant : *offer) view.offer.push_back(grant_view(grant));
    view.gift = gift_at(static_cast<int>(run.grants.size()));
  }
  view.is_lost = run.lost_beacon().has_value();
  if (!view.is_lost) return view;
  for (const Frontier::Frame& frame : run.film) view.frames.push_back(frame.tick);
  if (debrief.rescue) view.rescue = rescue_view(*debrief.rescue, world);
  view.shows_rescue = debrief.shows_rescue;
  return view;
}

}  // namespace gridbox::graph
