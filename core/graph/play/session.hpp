#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "graph/game.hpp"
#include "graph/play/chart.hpp"
#include "graph/play/command.hpp"
#include "graph/play/cursor.hpp"
#include "graph/play/frontier.hpp"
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

struct Classic {
  [[nodiscard]] static World start() { return {}; }
};

/// What a world is played for.
using Quest = std::variant<Classic, Level, Frontier>;

/// A world in the browser: the game, and all that surrounds it on the screen.
struct Session {
  Quest quest = Classic{};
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
  Kind piece = Kind::Farm;
  bool shows_flow = false;
  bool is_won = false;  ///< Every beacon has lit up, and the network will keep it so.

  // These are not saved.
  Pointer pointer = {};
  std::optional<Cursor> cursor = std::nullopt;  ///< While the keyboard is in use.
  Patch clipboard = {};

  [[nodiscard]] static Session first(Instant now, Quest quest = Classic{});

  /// Becomes another session, on the same screen at the same time.
  void replace_with(Session other);

  [[nodiscard]] bool is_classic() const { return std::holds_alternative<Classic>(quest); }
  [[nodiscard]] const Level* level() const { return std::get_if<Level>(&quest); }

  /// Shows the whole level, the way to Frontier's newest beacon, or Classic's Command Node.
  void center();

  /// The one door for changes. What the rules refuse goes to the log.
  void apply(const Command& command);

  [[nodiscard]] std::optional<Lesson> lesson() const;

  /// What a click, or letting go, would do now.
  [[nodiscard]] std::optional<Action> intent() const;

  [[nodiscard]] Pointer::Context pointer_context() const {
    return {.network = &game.world().network(),
            .camera = &camera,
            .tool = tool,
            .piece = piece,
            .clipboard = &clipboard};
  }
};

}  // namespace gridbox::graph
