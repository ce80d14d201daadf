#pragma once

#include <optional>

#include "spill/game/action.hpp"
#include "spill/game/game.hpp"
#include "spill/game/progress.hpp"

namespace gridbox::spill {

/// Each mode keeps its own game while another is played.
enum class Mode : std::uint8_t { Free, Daily, Ladder };

struct Daily : Diary {
  std::optional<Game> game = std::nullopt;

  /// The first win is the day's result.
  void note_game();
};

struct Ladder : Climb {
  std::optional<Game> game = std::nullopt;
  int rung = 0;
};

/// Where the player is, and how far they have come.
struct Progress {
  Mode mode = Mode::Free;
  Records records = {};
  Daily daily = {};
  Ladder ladder = {};
};

/// A game, and the mode that it is played in.
struct Attempt {
  Game game;
  Mode mode = Mode::Free;
  int rung = 0;
  std::optional<Day> day = std::nullopt;  ///< Of a daily board.
};

/// All that Color Spill keeps for a player.
struct Session {
  Options options = {};
  Look look = {};
  bool taught = false;  ///< Whether they have finished a game, and so know the rules.
  Game game;            ///< Of free play.
  Progress progress = {};
  Memory memory = {};

  /// The game of the present mode.
  [[nodiscard]] const Game& played() const;
  [[nodiscard]] Game& played();

  /// The board that the solver should work on next, if any.
  [[nodiscard]] std::optional<Board> question() const { return played().question(look.live_coach); }

  /// Counts a game that is over, and notes help from the live coach in one that is not.
  void update_progress();
};

}  // namespace gridbox::spill
