#include "graph/campaign/hint_step.hpp"

#include <algorithm>

namespace gridbox::graph {
namespace {

/// Returns the first scaffolding of the plan whose struct is not built yet, or null.
const planner::TemporaryFundingPath* scaffolding_due(const World& world,
                                                     const planner::Plan& plan) {
  const auto due =
      std::ranges::find_if(plan.scaffolding, [&world](const planner::TemporaryFundingPath& each) {
        const StructId id = world.network().find(each.pays_for);
        return id == kNoStruct || world.network().kind(id) != each.piece || !world.is_active(id);
      });
  return due == plan.scaffolding.end() ? nullptr : &*due;
}

/// Returns the part of the final network that may remain while a scaffolding line is built, which
/// is everything that does not touch the line's tiles.
Subgraph spared_by(const Subgraph& line, Subgraph network) {
  const auto is_on_line = [&line](Tile tile) {
    return tile == Tile{} || std::ranges::count(line.structs, tile, &PlacedStruct::tile) > 0;
  };
  std::erase_if(network.structs, [&](const PlacedStruct& it) { return is_on_line(it.tile); });
  std::erase_if(network.connections,
                [&](const Connection& it) { return is_on_line(it.from) || is_on_line(it.to); });
  return network;
}

/// Returns a step that builds a missing struct and connects it with one drag, if there is one. A
/// struct that is better moved into place is left out.
std::optional<HintStep> drag_to_build_step(const World& world, const NetworkDiff& diff) {
  const std::vector<PlacedStruct>& spares = diff.surplus.structs;
  for (const PlacedStruct& wanted : diff.missing.structs) {
    if (std::ranges::count(spares, wanted.kind, &PlacedStruct::kind) > 0) continue;
    for (const auto& [from, to] : diff.missing.connections) {
      const bool is_spare = std::ranges::count(spares, from, &PlacedStruct::tile) > 0;
      if (to == wanted.tile && !is_spare && !is_too_near_to_drag(from, to) &&
          can_build_from(world, wanted.kind, from, to)) {
        return HintStep{
            .action = HintedEditKind::Place, .piece = wanted.kind, .from = from, .to = to};
      }
    }
  }
  return std::nullopt;
}

HintStep struct_step(const NetworkDiff& diff) {
  using enum HintedEditKind;
  const auto& [missing, surplus] = diff;
  const auto removal = [](const PlacedStruct& it) {
    return HintStep{.action = Remove, .piece = it.kind, .from = it.tile, .to = it.tile};
  };
  if (missing.structs.empty()) return removal(surplus.structs.front());

  const PlacedStruct& wanted = missing.structs.front();
  const PlacedStruct* nearest = nullptr;
  for (const PlacedStruct& spare : surplus.structs) {
    if (spare.tile == wanted.tile) return removal(spare);
    const auto gap = [&wanted](const PlacedStruct& it) {
      return distance_squared(it.tile, wanted.tile);
    };
    if (spare.kind == wanted.kind && (nearest == nullptr || gap(spare) < gap(*nearest))) {
      nearest = &spare;
    }
  }
  return {.action = nearest != nullptr ? Move : Place,
          .piece = wanted.kind,
          .from = nearest != nullptr ? nearest->tile : wanted.tile,
          .to = wanted.tile};
}

HintStep connection_step(const Network& network, const NetworkDiff& diff) {
  using enum HintedEditKind;
  const bool removes = !diff.surplus.connections.empty();
  const auto& [from, to] = (removes ? diff.surplus : diff.missing).connections.front();
  return {.action = removes ? Disconnect : Connect,
          .piece = network.kind(network.find(from)),
          .from = from,
          .to = to};
}

}  // namespace

NetworkDiff remaining_work(const World& world, const planner::Plan& plan) {
  const planner::TemporaryFundingPath* const due = scaffolding_due(world, plan);
  Subgraph wanted = due != nullptr ? due->line : plan.network;
  if (due != nullptr) {
    wanted.structs.insert(wanted.structs.begin(), unbuilt(due->piece, due->pays_for));
  }

  NetworkDiff diff = diff_layout(world, wanted);
  if (due != nullptr) diff.surplus = without(diff.surplus, spared_by(wanted, plan.network));
  return diff;
}

HintStep next_hint_step(const World& world, const planner::Plan& plan) {
  const NetworkDiff diff = remaining_work(world, plan);
  const auto& [missing, surplus] = diff;
  HintStep step;
  if (!missing.structs.empty() || !surplus.structs.empty()) {
    step = drag_to_build_step(world, diff).value_or(struct_step(diff));
  } else if (missing != Subgraph{} || surplus != Subgraph{}) {
    step = connection_step(world.network(), diff);
  }
  if (const auto* const due = scaffolding_due(world, plan)) step.pays_for = due->pays_for;
  return step;
}

std::optional<ShownGesture> gesture_for(const HintStep& step) {
  using enum HintedEditKind;
  if (step.action == Wait) return std::nullopt;
  ShownGesture gesture{.kind = GestureKind::Tap, .target = step.to};
  if (step.from != step.to) {
    gesture.kind =
        is_too_near_to_drag(step.from, step.to) ? GestureKind::TwoTaps : GestureKind::Drag;
    gesture.source = step.from;
  }
  if (step.action == Move) gesture.kind = GestureKind::HoldAndDrag;
  if (step.action == Remove || step.action == Disconnect) gesture.kind = GestureKind::Remove;
  return gesture;
}

}  // namespace gridbox::graph
