#pragma once

#include "graph/coach/coach.hpp"
#include "graph/frontier/debrief.hpp"
#include "graph/play/controls.hpp"
#include "graph/play/log.hpp"

namespace gridbox::graph {

/// A world in the browser: the run, the controls that it is played with, the log that tells of
/// it, and the help: a coach in a level, and a debrief after a loss.
struct Session {
  Run run = {};
  Controls controls = {};
  Log log = {};
  Coach coach = Coach();
  Debrief debrief = {};

  [[nodiscard]] static Session first(Quest quest = Classic{});
  /// Becomes another session, on the same screen at the same time. Returns what it was.
  Session exchange(Session other);

  // The doors for changes. What the rules refuse goes to the log.
  void apply(const Action& action);
  void apply(const Lapse& lapse);
  Result<> take(Grant grant);
  Result<> open_milestone();
  void hint();
  void hide_hint();
  void hear(const plan::Verdict& verdict);

  /// The player's game, unless a better one or an earlier one is being shown.
  [[nodiscard]] const Game& on_show() const {
    const std::optional<Game>& exhibit = debrief.frame ? debrief.frame : coach.exhibit();
    return exhibit ? *exhibit : run.game;
  }

  [[nodiscard]] std::optional<Action> intent() const {
    return coach.exhibit() || run.is_lost() ? std::nullopt : controls.intent(run);
  }

  [[nodiscard]] bool has_edits() const {
    const Game::History& history = run.game.history();
    return run.game.world().cost() > 0 || !history.done.empty() || !history.undone.empty();
  }
};

}  // namespace gridbox::graph
