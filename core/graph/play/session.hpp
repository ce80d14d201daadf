#pragma once

#include "graph/play/controls.hpp"
#include "graph/play/log.hpp"

namespace gridbox::graph {

/// A world in the browser: the run, the controls that it is played with, and the log that tells of
/// it.
struct Session {
  Run run = {};
  Controls controls = {};
  Log log = {};

  [[nodiscard]] static Session first(Quest quest = Classic{});
  /// Becomes another session, on the same screen at the same time. Returns what it was.
  Session exchange(Session other);

  // The doors for changes. What the rules refuse goes to the log.
  void apply(const Action& action);
  void apply(const Lapse& lapse);

  [[nodiscard]] bool has_edits() const {
    const Game::History& history = run.game.history();
    return run.game.world().cost() > 0 || !history.done.empty() || !history.undone.empty();
  }
};

}  // namespace gridbox::graph
