#include "graph/frontier/session.hpp"

#include "graph/scene/overlays.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {

/// The clock is paused until the player makes the first connection.
FrontierSession::FrontierSession(FrontierRun start)
    : Session(start.empty_world()), run(std::move(start)) {
  controls = Controls::for_beacons(world().rules(), {.paused = true});
}

Result<Events> FrontierSession::apply(const Action& action) {
  if (is_edit(action) && run.lost_beacon()) return fail(phrase("graph.refusal.gameOver"));
  Result<Events> events = apply_to_world(action);
  const bool connects = events && !events->empty() && events->front().connections > 0;
  if (connects && run.tick == 0) controls.clock.paused = false;
  return events;
}

Result<Events> FrontierSession::apply(PassTime time) {
  using enum EventType;
  Events events;
  const std::int64_t end = time.was_away ? 0 : std::min(run.tick + time.ticks, kMaxTicks);
  for (bool has_slowed = false; run.tick < end && !run.is_halted() && !has_slowed;) {
    for (const Event& event : run.advance(simulation)) {
      events.push_back(event);
      const bool is_off_screen =
          event.type == Appeared && !controls.camera.visible().grown(-2).contains(event.tile);
      if ((is_off_screen && !controls.pointer.is_down()) || event.type == Lost) {
        controls.center(control_options());
      }
      // An event that needs the player's attention resets the speed, and drops the remaining ticks.
      const bool needs_attention =
          event.type == Appeared || event.type == Grew || event.type == Urgent;
      if (needs_attention && std::exchange(controls.clock.speed, 1) > 1) has_slowed = true;
    }
  }
  return events;
}

Result<Events> FrontierSession::apply(action::TakeGrant take) {
  return run.take(take.grant, simulation);
}

Result<Events> FrontierSession::apply(action::ShowReplayFrame show) {
  replay_frame.reset();
  if (!run.lost_beacon() || !show.index || *show.index >= run.film.size()) return {};
  Result<World> then = run.world_in(run.film[*show.index]);
  if (then) replay_frame = Simulation::warmed_up(*std::move(then));
  return {};
}

Result<Events> FrontierSession::apply(action::ShowRescue show) {
  shows_rescue = show.on;
  return {};
}

Result<Events> FrontierSession::apply(const RescuePlan& plan) {
  if (run.lost_beacon()) rescue = plan;
  return {};
}

/// The home view shows every struct and beacon, with some room around them for building.
ModeControlOptions FrontierSession::control_options() const {
  Area used = Area::around({}, 6);
  world().network().for_each([&](StructId id) { used = used.with(world().network().tile(id)); });
  const auto [low, high] = used.grown(3);
  const Area map = run.map.terrain.bounds().value_or(used);
  return {.has_puzzle_gestures = true, .home = Area::between(map.clamp(low), map.clamp(high))};
}

std::optional<Action> FrontierSession::pending_action() const {
  return run.lost_beacon() ? std::nullopt : Session::pending_action();
}

/// Until the clock has started, this shows the connection that lights the first beacon.
std::optional<TutorialStep> FrontierSession::tutorial_step() const {
  if (run.tick > 0 || world().cost() > 0 || world().beacons().empty()) return std::nullopt;
  const Tile beacon = world().network().tile(world().beacons().front());
  if (!check_connect(world(), {.from = {}, .to = beacon})) return std::nullopt;
  return TutorialStep{.action = TutorialTaskKind::Connect,
                      .target = beacon,
                      .source = Tile{},
                      .piece = StructKind::Beacon};
}

void FrontierSession::draw_overlays(ShapeList& shapes) const {
  if (replay_frame) return;
  for (std::size_t i = 0; i < run.strain.size(); ++i) {
    if (run.strain[i] == 0) continue;
    const double left = run.max_strain() - run.strain[i];
    shapes.add_at(ShapeType::Countdown, run.map.sites[i], left / run.max_strain(), {.x = left / 2});
  }
  if (shows_rescue && rescue && rescue->network) {
    draw_diff(shapes, diff_layout(world(), *rescue->network));
  }
}

}  // namespace gridbox::graph
