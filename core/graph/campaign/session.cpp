#include "graph/campaign/session.hpp"

#include "graph/campaign/lessons.hpp"

namespace gridbox::graph {
namespace {

/// A level starts at this speed, because building at one unit per second is slow for a puzzle.
constexpr int kLevelSpeed = 4;

bool needs_delete_tool(const std::optional<HintStep>& step) {
  return step &&
         (step->action == HintedEditKind::Remove || step->action == HintedEditKind::Disconnect);
}

}  // namespace

LevelSession::LevelSession(Level start) : Session(start.start()), level(std::move(start)) {
  controls = Controls::for_beacons(world().rules(), {.speed = kLevelSpeed});
}

Result<Events> LevelSession::apply(const Action& action) {
  // While the planner's network is shown, an action only brings the player's own network back.
  if (coach.solution()) return apply(action::ShowSolution{.on = false});
  const Result<Events> events = apply_to_world(action);
  return events ? after_change(*events) : events;
}

Result<Events> LevelSession::apply(PassTime time) {
  const int building = world().building();
  std::int64_t left = time.was_away ? 0 : std::min(time.ticks, kMaxTicks - world().age());
  while (left > 0) left -= simulation.advance(left);
  const int built = building - world().building();
  return after_change(built > 0 ? Events{{.type = EventType::Built, .structs = built}} : Events{});
}

Result<Events> LevelSession::apply(action::Hint /*hint*/) {
  const std::optional<HintStep> previous = coach.step();
  coach.next_hint(position());
  coach.update(position());
  prepare_for_hint(previous);
  return simulation.apply(action::CloseQuery{});
}

Result<Events> LevelSession::apply(action::HideHint /*hide*/) {
  const std::optional<HintStep> previous = coach.step();
  coach.hide_hint();
  prepare_for_hint(previous);
  return {};
}

Result<Events> LevelSession::apply(action::ShowSolution show) {
  coach.show_solution(position(), show.on);
  return {};
}

Result<Events> LevelSession::apply(const planner::PlannerResult& result) {
  coach.receive(result);
  return after_change({});
}

ModeControlOptions LevelSession::control_options() const {
  ModeControlOptions options{.has_puzzle_gestures = true, .home = level.puzzle.map.area};
  const std::optional<HintStep>& step = coach.step();
  if (!step || step->action == HintedEditKind::Wait) return options;
  options.focus = Area::between(step->from, step->to);
  if (step->action == HintedEditKind::Disconnect && coach.depth() != HintDepth::Region) {
    options.hinted_line = {.from = step->from, .to = step->to};
  }
  return options;
}

const Simulation& LevelSession::shown() const {
  return coach.solution() ? *coach.solution() : simulation;
}

std::optional<Action> LevelSession::pending_action() const {
  return coach.solution() ? std::nullopt : Session::pending_action();
}

std::optional<TutorialStep> LevelSession::tutorial_step() const {
  return is_won ? std::nullopt : guide_step(level.guide, world());
}

/// A level is idle once it is won and built, or while it has no connection. Stored currency does
/// not count towards a win, so stopping time costs the player nothing.
bool LevelSession::is_idle() const {
  if (is_won) return world().building() == 0;
  return std::ranges::all_of(world().network().ledger().edges,
                             [](Edge edge) { return edge.from == kNoStruct; });
}

/// Checks for a win and updates the hint. Returns `events`, followed by the win if it is new.
Events LevelSession::after_change(Events events) {
  const bool was_won = is_won;
  is_won = feeds_every_beacon(simulation) && (was_won || lights_every_beacon(simulation));
  const std::optional<HintStep> previous = coach.step();
  coach.update(position());
  if (coach.step() != previous) prepare_for_hint(previous);
  if (is_won && !was_won) {
    events.push_back({.type = EventType::Lit});
    // A hint may have zoomed in, but a win shows the whole map.
    if (!controls.pointer.is_down()) controls.center(control_options());
    std::ignore = simulation.apply(action::CloseQuery{});
  }
  return events;
}

/// Brings the current hint into view, and chooses the tool for its step once that is revealed. If
/// the previous hint chose the Delete tool, that is switched off again.
void LevelSession::prepare_for_hint(const std::optional<HintStep>& previous) {
  if (controls.pointer.is_down()) return;
  if (needs_delete_tool(previous)) controls.tool = Tool::Struct;
  const std::optional<HintStep>& step = coach.step();
  if (!step || step->action == HintedEditKind::Wait) return;
  controls.show_focus(control_options());
  if (coach.depth() == HintDepth::Region) return;
  controls.tool = needs_delete_tool(step) ? Tool::Delete : Tool::Struct;
  if (step->action == HintedEditKind::Place) controls.piece = step->piece;
}

}  // namespace gridbox::graph
