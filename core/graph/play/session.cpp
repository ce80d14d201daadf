#include "graph/play/session.hpp"

#include <utility>

#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

Topic topic_of(const Game::Outcome& outcome) {
  if (!outcome.added) return Topic::Removed;
  return outcome.structs > 0 ? Topic::Placed : Topic::Connected;
}

void run_slice(Session& session) {
  const int built = session.run.run_slice();
  if (built > 0) session.log.add(Topic::Built, words::built(built));
}

void note_win(Session& session) {
  auto& [run, controls, log] = session;
  const Run::Win win = run.note_win();
  if (win == Run::Win::Whole) log.add(Topic::Lit, words::kAllLit);
  if (win != Run::Win::NextBeacon) return;
  if (!controls.pointer.is_down()) controls.center(run);
  log.add(Topic::Lit, words::lit(std::get<Frontier>(run.quest).lit));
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
  if (is_edit(action)) {
    if (run.is_far_behind()) {
      log.add(Topic::Refused, words::kStillCatchingUp);
      return;
    }
    while (run.ticks_owed > 0) run_slice(*this);  // An edit must not take effect in the past.
  }
  controls.end_gestures();  // Undo, from a key, can take away what a drag holds.
  const Result<Game::Outcome> outcome = run.game.apply(action);
  if (!outcome) log.add(Topic::Refused, outcome.error().message);
  if (outcome && is_edit(action)) log.add(topic_of(*outcome), words::edit(action, *outcome));
  run.has_queried = run.has_queried || run.game.queried() != kNoStruct;
  note_win(*this);
}

void Session::apply(const Lapse& lapse) {
  run.owe(lapse);
  run_slice(*this);
  note_win(*this);
}

}  // namespace gridbox::graph
