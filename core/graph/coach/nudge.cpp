#include "graph/coach/nudge.hpp"

#include <algorithm>

#include "graph/blueprint.hpp"

namespace gridbox::graph {
namespace {

using Deed = Nudge::Deed;

/// The first scaffolding that has not yet done its job.
const plan::Scaffolding* scaffolding_due(const World& world, const plan::Plan& plan) {
  const auto due = std::ranges::find_if(plan.scaffolding, [&world](const plan::Scaffolding& each) {
    const StructId id = world.network().find(each.pays_for);
    return id == kNoStruct || world.network().kind(id) != each.piece || !world.is_active(id);
  });
  return due == plan.scaffolding.end() ? nullptr : &*due;
}

/// While a line is laid, the rest of the plan may stay, unless it takes a tile or a connection that
/// the line needs.
Patch spared_by(const Patch& line, Patch network) {
  const auto is_on_line = [&line](Tile tile) {
    return tile == Tile{} || std::ranges::count(line.structs, tile, &StructRecord::tile) > 0;
  };
  std::erase_if(network.structs, [&](const StructRecord& it) { return is_on_line(it.tile); });
  std::erase_if(network.connections,
                [&](const Connection& it) { return is_on_line(it.from) || is_on_line(it.to); });
  return network;
}

Nudge structs_nudge(const Remainder& remainder) {
  const auto& [missing, surplus] = remainder;
  const auto removal = [](const StructRecord& it) {
    return Nudge{.deed = Deed::Remove, .piece = it.kind, .from = it.tile, .to = it.tile};
  };
  if (missing.structs.empty()) return removal(surplus.structs.front());

  const StructRecord& wanted = missing.structs.front();
  const StructRecord* nearest = nullptr;
  for (const StructRecord& spare : surplus.structs) {
    if (spare.tile == wanted.tile) return removal(spare);
    const auto gap = [&wanted](const StructRecord& it) {
      return distance_squared(it.tile, wanted.tile);
    };
    if (spare.kind == wanted.kind && (nearest == nullptr || gap(spare) < gap(*nearest))) {
      nearest = &spare;
    }
  }
  return {.deed = nearest != nullptr ? Deed::Move : Deed::Place,
          .piece = wanted.kind,
          .from = nearest != nullptr ? nearest->tile : wanted.tile,
          .to = wanted.tile};
}

Nudge connections_nudge(const Network& network, const Remainder& remainder) {
  const bool removes = !remainder.surplus.connections.empty();
  const auto& [from, to] = (removes ? remainder.surplus : remainder.missing).connections.front();
  return {.deed = removes ? Deed::Disconnect : Deed::Connect,
          .piece = network.kind(network.find(from)),
          .from = from,
          .to = to};
}

}  // namespace

Remainder remainder_of(const World& world, const plan::Plan& plan) {
  const Patch layout = layout_of(world);
  const plan::Scaffolding* const due = scaffolding_due(world, plan);
  Patch wanted = due != nullptr ? due->line : plan.network;
  if (due != nullptr) {
    wanted.structs.insert(wanted.structs.begin(), unbuilt(due->piece, due->pays_for));
  }

  Remainder remainder{.missing = without(wanted, layout), .surplus = without(layout, wanted)};
  if (due != nullptr) {
    remainder.surplus = without(remainder.surplus, spared_by(wanted, plan.network));
  }
  return remainder;
}

Nudge next_nudge(const World& world, const plan::Plan& plan) {
  const Remainder remainder = remainder_of(world, plan);
  const auto& [missing, surplus] = remainder;
  Nudge nudge;
  if (!missing.structs.empty() || !surplus.structs.empty()) {
    nudge = structs_nudge(remainder);
  } else if (missing != Patch{} || surplus != Patch{}) {
    nudge = connections_nudge(world.network(), remainder);
  }
  if (const auto* const due = scaffolding_due(world, plan)) nudge.pays_for = due->pays_for;
  return nudge;
}

}  // namespace gridbox::graph
