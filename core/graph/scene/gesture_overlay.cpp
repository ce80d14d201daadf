#include "graph/scene/overlays.hpp"
#include "graph/session/gesture_view.hpp"

namespace gridbox::graph {

void draw_gesture(ShapeList& shapes, const Session& session) {
  const Controls& controls = session.controls;
  const ModeControlOptions options = session.control_options();
  if (!options.has_puzzle_gestures) return;

  const std::vector<Tile> targets = tap_targets(session);
  for (const Tile target : targets) shapes.add_at(ShapeType::TapTarget, target);
  if (const auto source = session.shown().queried_tile(); source && !targets.empty()) {
    shapes.add_at(ShapeType::TapSource, *source);
  }
  if (const std::optional<Tile> lifted = controls.lifted())
    shapes.add_at(ShapeType::Lifted, *lifted);

  const std::optional<Action> pending = session.pending_action();
  const auto* const place = pending ? std::get_if<action::Place>(&*pending) : nullptr;
  if (place != nullptr && place->sender) {
    const World& world = session.world();
    const bool is_allowed = can_build_from(world, place->kind, *place->sender, place->tile);
    draw_reach(shapes, ShapeType::InRange, world, world.network().find(*place->sender));
    shapes.add(ShapeType::DraggedConnection, *place->sender, place->tile, is_allowed ? 1 : 0);
  }
  if (controls.needs_magnifier(options)) {
    shapes.add_at(ShapeType::Magnifier, {}, 0, controls.pointer.at());
  }
}

}  // namespace gridbox::graph
