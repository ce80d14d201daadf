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
  if (!step || !step->target) return std::nullopt;
  return ShownGesture{.target = *step->target, .source = step->source};
}

Result<Events> Session::apply_to_world(const Action& action) {
  // An undo from the keyboard may remove the struct that is being dragged.
  controls.end_gestures();
  Result<Events> events = simulation.apply(action);
  if (!events) return events;
  controls.just_used = tile_built_on(action);
  if (controls.just_used && control_options().taps_query) {
    std::ignore = simulation.apply(action::CloseQuery{});
  }
  if (std::holds_alternative<action::Query>(action)) show_diagnosis(simulation, controls.camera);
  return events;
}

}  // namespace gridbox::graph
