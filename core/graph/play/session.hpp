#pragma once

#include <cstdint>
#include <optional>

#include "graph/game.hpp"
#include "graph/play/chart.hpp"
#include "graph/play/command.hpp"
#include "graph/play/guide.hpp"
#include "graph/play/log.hpp"

namespace gridbox::graph {

/// What happened while the player was away. It fills in as the world catches up.
struct Absence {
  std::int64_t seconds = 0;
  std::int64_t ticks = 0;
  std::int64_t ticks_run = 0;
  double earned = 0;
  int built = 0;

  [[nodiscard]] bool is_filling() const { return ticks_run < ticks; }
};

/// A Classic world in the browser: the game, and all that surrounds it on the screen.
struct Session {
  Game game = {};
  Clock clock = {};
  std::int64_t ticks_owed = 0;
  std::optional<Absence> absence = std::nullopt;
  IncomeChart chart = {};
  Log log = {};
  Camera camera = {};
  Tool tool = Tool::Struct;
  bool is_guided = true;
  bool has_queried = false;
  Pointer pointer = {};  ///< The one part that is not saved.

  [[nodiscard]] static Session first(Instant now) { return {.clock = {.last_reading = now}}; }

  /// The one door for changes. What the rules refuse goes to the log.
  void apply(const Command& command);

  [[nodiscard]] std::optional<Lesson> lesson() const;

  /// What a click, or letting go, would do now.
  [[nodiscard]] std::optional<Action> intent() const { return pointer.intent(pointer_context()); }

  [[nodiscard]] Pointer::Context pointer_context() const {
    return {.network = &game.world().network(), .camera = &camera, .tool = tool};
  }
};

}  // namespace gridbox::graph
