#pragma once

#include "graph/session/session.hpp"

namespace gridbox::graph {

/// The saved form of a camera: its centre and its zoom.
struct CameraDto : Point {
  double zoom = 0;
};
BOOST_DESCRIBE_STRUCT(CameraDto, (Point), (zoom))

inline void validate(const CameraDto& camera, Validator& validator) {
  validator.range<double>(-kMaxCoordinate, kMaxCoordinate, camera.x, camera.y);
  validator.range(Camera::kMinZoom, Camera::kMaxZoom, camera.zoom);
}

/// The saved form of what every mode's session has. Outputs and soil are not saved, because they
/// follow from the structs.
struct SessionDto {
  std::int64_t tick = 0;
  Subgraph world;
  std::vector<Edit> undo;
  std::vector<Edit> redo;
  std::optional<Tile> query;
  std::vector<LogMessage> log;
  GameClock clock;
  CameraDto camera;
  ToolSettings tools;
};
BOOST_DESCRIBE_STRUCT(SessionDto, (), (tick, world, undo, redo, query, log, clock, camera, tools))

inline void validate(const SessionDto& dto, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, dto.tick);
  validator.require(dto.undo, dto.undo.size() <= Simulation::kUndoDepth, "is too long");
  validator.require(dto.redo, dto.redo.size() <= Simulation::kUndoDepth, "is too long");
  validator.require(dto.log, dto.log.size() <= MessageLog::kMaxMessages, "is too long");
}

[[nodiscard]] inline SessionDto save_session(const Session& session) {
  const auto& [simulation, controls, log] = session;
  const World& world = simulation.world();
  return {.tick = world.age(),
          .world = world.snapshot(),
          .undo = simulation.history().done,
          .redo = simulation.history().undone,
          .query = simulation.queried_tile(),
          .log = log.messages,
          .clock = controls.clock,
          .camera = {controls.camera.center, controls.camera.zoom},
          .tools = controls};
}

/// Loads a saved form into a new session, whose world must have nothing built. Every struct and
/// connection is checked against the rules, so a save cannot hold a world that play could not.
template <class ModeSession>
[[nodiscard]] Result<ModeSession> load_session(ModeSession session, SessionDto& dto) {
  Result<World> world = World::restore(dto.tick, std::move(dto.world), session.world());
  if (!world) return fail(world.error());
  session.simulation =
      Simulation(*std::move(world), {.done = std::move(dto.undo), .undone = std::move(dto.redo)});
  if (dto.query) std::ignore = session.simulation.apply(action::Query{*dto.query});
  session.controls = {dto.tools, dto.clock, {.center = dto.camera, .zoom = dto.camera.zoom}};
  // The clipboard is not saved, so the Paste tool would have nothing to paste.
  if (dto.tools.tool == Tool::Paste) session.controls.tool = Tool::Select;
  session.log = {std::move(dto.log)};
  return session;
}

}  // namespace gridbox::graph
