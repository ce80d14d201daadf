#include "graph/session/session.hpp"

#include <tuple>

namespace gridbox::graph {
namespace {

/// Moves the camera, if necessary, to show both the queried beacon and what keeps it dark.
void show_diagnosis(const Simulation& simulation, Camera& camera) {
  const BeaconDiagnosis* const diagnosis = simulation.diagnosis();
  if (diagnosis == nullptr) return;
  const Network& network = simulation.world().network();
  Area area = Area::around(network.tile(simulation.queried()), 0);
  if (!diagnosis->marked().empty()) {
    area = area.with(network.tile(diagnosis->marked().front()));
  } else if (!diagnosis->edges.empty()) {
    area = area.with(network.tile(diagnosis->edges.front().from));
  }
  camera.bring_into_view(area);
}

std::optional<Tile> tile_built_on(const Action& action) {
  if (const auto* const place = std::get_if<action::Place>(&action)) return place->tile;
  if (const auto* const move = std::get_if<action::MoveStruct>(&action)) return move->to;
  return std::nullopt;
}

}  // namespace

std::optional<ShownGesture> gesture_for(const TutorialStep& step) {
  using enum GestureKind;
  if (!step.target) return std::nullopt;
  GestureKind kind = step.source ? Drag : Tap;
  if (step.by_taps) kind = TwoTaps;
  if (step.action == TutorialTaskKind::Move) kind = HoldAndDrag;
  return ShownGesture{.kind = kind, .target = *step.target, .source = step.source};
}

bool Session::has_edits() const {
  const Simulation::History& history = simulation.history();
  return world().cost() > 0 || !history.done.empty() || !history.undone.empty();
}

std::optional<Action> Session::pending_action() const {
  const ToolContext context = controls.context(simulation, control_options());
  if (controls.cursor) return controls.cursor->pending_action(context);
  return controls.pointer.pending_action(context);
}

std::optional<ShownGesture> Session::shown_gesture() const {
  const std::optional<TutorialStep> step = tutorial_step();
  return step ? gesture_for(*step) : std::nullopt;
}

Result<Events> Session::apply_to_world(const Action& action) {
  // An undo from the keyboard may remove the struct that is being dragged.
  controls.end_gestures();
  Result<Events> events = simulation.apply(action);
  if (!events) return events;
  controls.just_used = tile_built_on(action);
  controls.attempted_line.reset();
  // A beacon's diagnosis stays open while it is being connected. Any other query would leave a
  // struct waiting for a second tap.
  const bool ends_query =
      controls.just_used || (is_edit(action) && simulation.diagnosis() == nullptr);
  if (ends_query && control_options().has_puzzle_gestures) {
    std::ignore = simulation.apply(action::CloseQuery{});
  }
  if (std::holds_alternative<action::Query>(action)) show_diagnosis(simulation, controls.camera);
  return events;
}

}  // namespace gridbox::graph
