#include "graph/frontier/session.hpp"

#include "graph/scene/overlays.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// This many ticks before a beacon appears, it begins to rise and the view widens to show it.
constexpr int kTicksOfRising = 9;

/// Returns how far the next beacon has risen, from 0 to 1, once it has begun to.
std::optional<double> next_beacon_height(const FrontierRun& run) {
  const std::int64_t wait = run.ticks_to_next_beacon().value_or(INT64_MAX);
  if (wait > kTicksOfRising) return std::nullopt;
  return 1 - (static_cast<double>(wait) / (kTicksOfRising + 1));
}

void draw_event(ShapeList& shapes, const RunConditions& now) {
  if (!now.event) return;
  const MapEvent& event = *now.event;
  const bool is_active = event.is_active_at(now.tick);
  const auto left = static_cast<double>(event.seconds_left(now.tick));
  const int length = is_active ? schedule::kSecondsPerEvent : schedule::kSecondsOfWarning;
  shapes.add_at(ShapeType::EventArea, event.center, event.radius(),
                {.x = code_of(event.kind), .y = left / length}, is_active ? 1 : 0);
}

}  // namespace

/// The clock is paused until the player makes the first connection.
FrontierSession::FrontierSession(FrontierRun start)
    : Session(start.empty_world()), run(std::move(start)) {
  controls = Controls::for_beacons(world().rules(), {.paused = true});
  if (!run.terms.is_calm) moves.text.emplace();
}

Result<Events> FrontierSession::apply(const Action& action) {
  if (is_edit(action) && run.lost_beacon()) return fail(phrase("graph.refusal.gameOver"));
  Result<Events> events = apply_to_world(action);
  if (!events) return events;
  const auto log_move = [this]<class Move>(const Move& move) {
    if constexpr (mp11::mp_contains<RunMove, Move>::value) moves.add(run.tick, move);
  };
  std::visit(log_move, action);
  const bool connects = !events->empty() && events->front().connections > 0;
  if (connects && run.tick == 0) controls.clock.paused = false;
  return events;
}

Result<Events> FrontierSession::apply(PassTime time) {
  using enum EventType;
  // A camera that has just been centred must be noticed before the home view changes.
  if (time.ticks > 0) follower.notice(controls, control_options());
  Events events;
  const std::int64_t end = time.was_away ? 0 : std::min(run.tick + time.ticks, kMaxTicks);
  for (bool has_slowed = false; run.tick < end && !run.is_halted() && !has_slowed;) {
    for (const Event& event : run.advance(simulation)) {
      events.push_back(event);
      // A flood may take away the struct that is being dragged.
      if (event.type == Began && run.event && run.event->kind == MapEventKind::Flood) {
        controls.end_gestures();
      }
      if (event.type == Lost) {
        controls.center(control_options());
        controls.just_used.reset();
        std::ignore = apply_to_world(action::CloseQuery{});
      }
      // An event that needs the player's attention resets the speed, and drops the remaining ticks.
      const bool needs_attention = event.type != Milestone && event.type != Ended;
      if (needs_attention && std::exchange(controls.clock.speed, 1) > 1) has_slowed = true;
    }
  }
  follower.follow(controls, control_options(), (run.tick * 1000) + controls.clock.spare_ms);
  return events;
}

Result<Events> FrontierSession::apply(action::TakeGrant take) {
  Result<Events> events = run.take(take.grant, simulation);
  if (events) moves.add(run.tick, take);
  return events;
}

Result<Events> FrontierSession::apply(action::ShowReplayFrame show) {
  replay_frame.reset();
  if (!run.lost_beacon() || !show.index || *show.index >= run.film.size()) return {};
  Result<World> then = run.world_in(run.film[*show.index]);
  replay_conditions = run.film[*show.index];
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

/// The home view shows the beacons and the fields between them, so it widens as the run goes on.
ModeControlOptions FrontierSession::control_options() const {
  const bool is_one_coming = next_beacon_height(run).has_value();
  Area used = Area::around({}, 4);
  for (const Tile site :
       std::span(run.map.sites).first(run.burns.size() + (is_one_coming ? 1 : 0))) {
    used = used.with(site);
  }
  const auto [low, high] = used.grown(1);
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
  draw_event(shapes, replay_frame ? replay_conditions : run);
  if (replay_frame) return;
  const std::optional<int> lost = run.lost_beacon();
  if (const std::optional<double> height = next_beacon_height(run); height && !lost) {
    shapes.add_at(ShapeType::NextBeacon, run.map.sites[run.burns.size()], *height);
  }
  for (int i = 0; i < std::ssize(run.strain); ++i) {
    // After a loss, only the beacon that ended the run is marked.
    if (is_safe(simulation, i) || lost.value_or(i) != i) continue;
    if (run.strain[i] < 0) shapes.add_at(ShapeType::Arrival, run.map.sites[i]);
    if (run.strain[i] <= 0) continue;
    const double left = run.seconds_left(i);
    shapes.add_at(ShapeType::Countdown, run.map.sites[i], left / schedule::kSecondsDark,
                  {.x = left});
  }
  if (shows_rescue && rescue && rescue->network) {
    draw_diff(shapes, diff_layout(world(), *rescue->network));
  }
}

}  // namespace gridbox::graph
