#include "graph/scene/overlays.hpp"
#include "graph/session/gesture_view.hpp"

namespace gridbox::graph {
namespace {

/// Marks the rock that blocks a line, if one does. Returns whether it marked one.
bool draw_blocking_rock(ShapeList& shapes, const World& world, Connection line) {
  const StructId sender = world.network().find(line.from);
  if (sender == kNoStruct) return false;
  const StructSpec& spec = spec_of(world.network().kind(sender));
  if (spec.max_outbound == 0 || spec.special_rule == SpecialRule::CrossesRock ||
      !in_range(line.from, line.to, spec.range)) {
    return false;
  }
  const std::optional<Tile> rock = world.rules().terrain.rock_between(line.from, line.to);
  if (rock) shapes.add_at(ShapeType::BlockingRock, *rock);
  return rock.has_value();
}

}  // namespace

void draw_gesture(ShapeList& shapes, const Session& session) {
  const Controls& controls = session.controls;
  const ModeControlOptions options = session.control_options();
  if (!options.has_puzzle_gestures) return;

  const std::vector<Tile> targets = tap_targets(session);
  for (const Tile target : targets) shapes.add_at(ShapeType::TapTarget, target);
  if (const auto source = session.shown().queried_tile(); source && !targets.empty()) {
    shapes.add_at(ShapeType::TapSource, *source);
  }
  if (const std::optional<Tile> lifted = controls.lifted()) {
    shapes.add_at(ShapeType::Lifted, *lifted);
  }

  const std::optional<Action> pending = session.pending_action();
  const auto* const place = pending ? std::get_if<action::Place>(&*pending) : nullptr;
  if (place != nullptr && place->sender) {
    const World& world = session.world();
    const bool is_allowed = can_build_from(world, place->kind, *place->sender, place->tile);
    draw_reach(shapes, ShapeType::InRange, world, world.network().find(*place->sender));
    shapes.add(ShapeType::DraggedConnection, *place->sender, place->tile, is_allowed ? 1 : 0);
  }
  if (const std::optional<Connection> dragged = pending.and_then(line_of)) {
    draw_blocking_rock(shapes, session.world(), *dragged);
  } else if (const auto& line = controls.attempted_line;
             line && draw_blocking_rock(shapes, session.world(), *line)) {
    shapes.add(ShapeType::DraggedConnection, line->from, line->to, 0);
  }
  if (controls.needs_magnifier(options)) {
    shapes.add_at(ShapeType::Magnifier, {}, 0, controls.pointer.at());
  }
}

}  // namespace gridbox::graph
