#include "graph/session/gesture_view.hpp"

#include <algorithm>

namespace gridbox::graph {

std::optional<HandView> hand_view(const std::optional<ShownGesture>& gesture,
                                  const Session& session) {
  using enum GestureKind;
  const Controls& controls = session.controls;
  if (!gesture || controls.pointer.is_down() || controls.cursor) return std::nullopt;
  const Camera& camera = controls.camera;
  if (!gesture->source || gesture->kind == Remove) {
    return HandView{.at = camera.to_screen(middle_of(gesture->area()))};
  }
  const Point source = camera.to_screen(center_of(*gesture->source));
  const Point target = camera.to_screen(center_of(gesture->target));
  if (gesture->kind == TwoTaps) {
    return HandView{.at = session.simulation.queried_tile() == gesture->source ? target : source};
  }
  return HandView{.at = source, .to = target, .holds = gesture->kind == HoldAndDrag};
}

std::optional<CarriedView> carried_view(const Session& session) {
  const Controls& controls = session.controls;
  const ModeControlOptions options = session.control_options();
  if (!options.has_puzzle_gestures) return std::nullopt;
  const std::optional<Action> pending = session.pending_action();
  CarriedView view{.at = {}, .is_magnified = controls.needs_magnifier(options)};

  if (const std::optional<Tile> from = controls.lifted()) {
    const World& world = session.world();
    const StructId id = world.network().find(*from);
    const auto* const move = pending ? std::get_if<action::MoveStruct>(&*pending) : nullptr;
    view.kind = world.network().kind(id);
    view.at = controls.camera.to_screen(center_of(move != nullptr ? move->to : *from));
    view.is_moved = true;
    view.loses_balance = move != nullptr && world.is_active(id) &&
                         !move_keeps_balance(world.rules(), view.kind, *from, move->to);
    return view;
  }

  const auto* const place = pending ? std::get_if<action::Place>(&*pending) : nullptr;
  if (place == nullptr || !controls.pointer.is_aiming() || session.world().rules().pieces.empty()) {
    return std::nullopt;
  }
  view.kind = place->kind;
  view.at = controls.camera.to_screen(center_of(place->tile));
  return view;
}

std::vector<Tile> tap_targets(const Session& session) {
  const ToolContext context = session.controls.context(session.shown(), session.control_options());
  std::vector<Tile> targets;
  if (!context.tapped || session.controls.pointer.is_aiming()) return targets;
  context.network().for_each_in(Area::around(*context.tapped, kMaxRange),
                                [&](StructId /*id*/, Tile tile) {
                                  if (context.tap_connects(tile)) targets.push_back(tile);
                                });
  std::ranges::sort(targets);  // Sorting makes the order independent of the hash table.
  return targets;
}

}  // namespace gridbox::graph
