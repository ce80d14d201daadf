#include "graph/play/session.hpp"

#include <utility>

#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

Topic topic_of(const Game::Outcome& outcome) {
  if (outcome.moved && outcome.connections > 0) return Topic::Severed;
  if (!outcome.added) return Topic::Removed;
  return outcome.structs > 0 ? Topic::Placed : Topic::Connected;
}

/// Time stands still at a milestone and after a loss, and what was owed is forgotten.
void run_frontier(Session& session, Frontier& frontier) {
  auto& [run, controls, log, coach, debrief] = session;
  for (std::int64_t left = std::exchange(run.ticks_owed, 0); left > 0 && !frontier.is_halted();
       --left) {
    const auto [appeared, grew, is_urgent] = frontier.advance(run.game);
    if (grew) log.add(Topic::Grew, words::kGrew);
    if (appeared) log.add(Topic::Appeared, words::kAppeared);
    if (is_urgent) log.add(Topic::Urgent, words::kUrgent);
    if (frontier.offer()) log.add(Topic::Milestone, words::kMilestone);
    if (frontier.lost_beacon()) log.add(Topic::Lost, words::kLost);
    const bool is_hidden = appeared && !controls.camera.visible().grown(-2).contains(*appeared);
    if ((is_hidden && !controls.pointer.is_down()) || frontier.lost_beacon()) controls.center(run);
    // Speed is for the quiet stretches.
    if ((appeared || grew || is_urgent) && std::exchange(controls.clock.speed, 1) > 1) return;
  }
}

void run_slice(Session& session) {
  if (auto* const frontier = std::get_if<Frontier>(&session.run.quest)) {
    run_frontier(session, *frontier);
    return;
  }
  const int built = session.run.run_slice();
  if (built > 0) session.log.add(Topic::Built, words::built(built));
}

bool needs_delete_tool(const std::optional<Nudge>& nudge) {
  return nudge && (nudge->deed == Nudge::Deed::Remove || nudge->deed == Nudge::Deed::Disconnect);
}

/// Brings a new hint into view. Once it names a step, takes up the tool for that, and puts Delete
/// down again afterwards.
void make_ready_for_hint(Session& session, const std::optional<Nudge>& last) {
  auto& [run, controls, log, coach, debrief] = session;
  if (controls.pointer.is_down()) return;
  if (needs_delete_tool(last)) controls.tool = Tool::Struct;
  const std::optional<Nudge>& nudge = coach.nudge();
  if (!nudge || nudge->deed == Nudge::Deed::Wait) return;
  controls.camera.bring_into_view(Area::between(nudge->from, nudge->to));
  if (coach.depth() == Coach::Depth::Region) return;
  controls.tool = needs_delete_tool(nudge) ? Tool::Delete : Tool::Struct;
  if (nudge->deed == Nudge::Deed::Place) controls.piece = nudge->piece;
}

void take_stock(Session& session) {
  auto& [run, controls, log, coach, debrief] = session;
  const Run::Win win = run.note_win();
  const std::optional<Nudge> last_hint = coach.nudge();
  coach.follow(run);
  if (coach.nudge() != last_hint) make_ready_for_hint(session, last_hint);
  if (win == Run::Win::Whole) {
    log.add(Topic::Lit, words::kAllLit);
    std::ignore = run.game.apply(action::CloseQuery{});
  }
  if (win != Run::Win::NextBeacon) return;
  if (!controls.pointer.is_down()) controls.center(run);
  log.add(Topic::Lit, words::lit(std::get<OldFrontier>(run.quest).lit));
}

/// "Why?" is no help if what it marks is off the screen.
void bring_blame_into_view(const Game& game, Camera& camera) {
  const Diagnosis* const diagnosis = game.diagnosis();
  if (diagnosis == nullptr) return;
  const Network& network = game.world().network();
  Area area = Area::around(network.tile(game.queried()), 0);
  if (!diagnosis->marked().empty()) {
    area = area.with(network.tile(diagnosis->marked().front()));
  } else if (!diagnosis->links.empty()) {
    area = area.with(network.tile(diagnosis->links.front().from));
  }
  camera.bring_into_view(area);
}

}  // namespace

Session Session::first(Quest quest) {
  Game game(start_of(quest));
  Session session{.run = {.quest = std::move(quest), .game = std::move(game)}};
  session.controls = Controls::for_run(session.run);
  return session;
}

Session Session::exchange(Session other) {
  other.controls.clock.last_reading = controls.clock.last_reading;
  other.controls.camera.screen = controls.camera.screen;
  other.controls.center(other.run);
  return std::exchange(*this, std::move(other));
}

void Session::apply(const Action& action) {
  if (coach.exhibit()) {  // The player cannot see their own network, so this only brings it back.
    coach.exhibit_best(run, false);
    return;
  }
  if (is_edit(action)) {
    if (run.is_far_behind() || run.is_lost()) {
      log.add(Topic::Refused, run.is_lost() ? words::kRunIsOver : words::kStillCatchingUp);
      return;
    }
    while (run.ticks_owed > 0) run_slice(*this);  // An edit must not take effect in the past.
  }
  controls.end_gestures();  // Undo, from a key, can take away what a drag holds.
  const Result<Game::Outcome> outcome = run.game.apply(action);
  if (!outcome) log.add(Topic::Refused, outcome.error().message);
  if (outcome && is_edit(action)) log.add(topic_of(*outcome), words::edit(action, *outcome));
  if (std::holds_alternative<action::Query>(action)) {
    bring_blame_into_view(run.game, controls.camera);
  }
  const bool is_waiting = run.frontier() != nullptr && run.frontier()->tick == 0;
  if (is_waiting && outcome && outcome->connections > 0) controls.clock.paused = false;
  run.has_queried = run.has_queried || run.game.queried() != kNoStruct;
  take_stock(*this);
}

void Session::apply(const Lapse& lapse) {
  run.owe(lapse);
  run_slice(*this);
  take_stock(*this);
}

Result<> Session::take(Grant grant) {
  auto* const frontier = std::get_if<Frontier>(&run.quest);
  return frontier != nullptr ? frontier->take(grant, run.game) : fail(words::kWrongMode);
}

Result<> Session::open_milestone() {
  auto* const classic = std::get_if<Classic>(&run.quest);
  if (classic == nullptr) return fail(words::kWrongMode);
  if (run.ticks_owed > 0) return fail(words::kStillCatchingUp);
  const Result<Kind> kind = classic->open_next(run.game);
  if (!kind) return fail(kind.error());
  log.add(Topic::Milestone, words::opened(*kind));
  controls.piece = *kind;
  controls.tool = Tool::Struct;
  return {};
}

void Session::hint() {
  std::ignore = run.game.apply(action::CloseQuery{});
  const std::optional<Nudge> last = coach.nudge();
  coach.hint(run);
  make_ready_for_hint(*this, last);
}

void Session::hide_hint() {
  const std::optional<Nudge> last = coach.nudge();
  coach.hide_hint();
  make_ready_for_hint(*this, last);
}

void Session::hear(const plan::Verdict& verdict) {
  coach.hear(run, verdict);
  make_ready_for_hint(*this, std::nullopt);
}

}  // namespace gridbox::graph
