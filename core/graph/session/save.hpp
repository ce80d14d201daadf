#pragma once

#include "graph/session/session.hpp"

namespace gridbox::graph {

/// The saved form of a camera: its centre and its zoom.
struct CameraForm : Point {
  double zoom = 0;
};
BOOST_DESCRIBE_STRUCT(CameraForm, (Point), (zoom))

inline void limit(const CameraForm& camera, Limits& limits) {
  limits.range<double>(-kMaxCoordinate, kMaxCoordinate, camera.x, camera.y);
  limits.range(Camera::kMinZoom, Camera::kMaxZoom, camera.zoom);
}

/// The saved form of what every mode's session has. Outputs and soil are not saved, because they
/// follow from the structs.
struct SessionForm {
  std::int64_t tick = 0;
  Subgraph world;
  std::vector<Edit> undo;
  std::vector<Edit> redo;
  std::optional<Tile> query;
  std::vector<LogMessage> log;
  GameClock clock;
  CameraForm camera;
  ToolSettings tools;
};
BOOST_DESCRIBE_STRUCT(SessionForm, (), (tick, world, undo, redo, query, log, clock, camera, tools))

inline void limit(const SessionForm& form, Limits& limits) {
  limits.range<std::int64_t>(0, kMaxTicks, form.tick);
  limits.require(form.undo, form.undo.size() <= Simulation::kUndoDepth, "is too long");
  limits.require(form.redo, form.redo.size() <= Simulation::kUndoDepth, "is too long");
  limits.require(form.log, form.log.size() <= MessageLog::kMaxMessages, "is too long");
}

[[nodiscard]] inline SessionForm save_session(const Session& session) {
  const auto& [simulation, controls, log] = session;
  const World& world = simulation.world();
  const StructId queried = simulation.queried();
  return {
      .tick = world.age(),
      .world = world.snapshot(),
      .undo = simulation.history().done,
      .redo = simulation.history().undone,
      .query = queried == kNoStruct ? std::nullopt : std::optional(world.network().tile(queried)),
      .log = log.messages,
      .clock = controls.clock,
      .camera = {controls.camera.center, controls.camera.zoom},
      .tools = controls};
}

/// Loads a saved form into a new session, whose world must have nothing built. Every struct and
/// connection is checked against the rules, so a save cannot hold a world that play could not.
template <class ModeSession>
[[nodiscard]] Result<ModeSession> load_session(ModeSession session, SessionForm& form) {
  Result<World> world = World::restore(form.tick, std::move(form.world), session.world());
  if (!world) return fail(world.error());
  session.simulation =
      Simulation(*std::move(world), {.done = std::move(form.undo), .undone = std::move(form.redo)});
  if (form.query) std::ignore = session.simulation.apply(action::Query{*form.query});
  session.controls = {form.tools, form.clock, {.center = form.camera, .zoom = form.camera.zoom}};
  // The clipboard is not saved, so the Paste tool would have nothing to paste.
  if (form.tools.tool == Tool::Paste) session.controls.tool = Tool::Select;
  session.log = {std::move(form.log)};
  return session;
}

}  // namespace gridbox::graph
