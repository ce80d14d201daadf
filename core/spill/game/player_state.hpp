#pragma once

#include <optional>
#include <string>

#include "progress/daily_results.hpp"
#include "spill/game/game.hpp"
#include "spill/game/intro.hpp"
#include "spill/game/progress.hpp"

namespace gridbox::spill {

/// The player's display settings.
struct Appearance {
  std::string scheme = "pop";
  bool symbols = false;
  bool rotate = false;
  bool live_coach = false;  ///< Shows after each move whether par and a win are still possible.

  bool operator==(const Appearance&) const = default;
};
BOOST_DESCRIBE_STRUCT(Appearance, (), (scheme, symbols, rotate, live_coach))

/// The modes of the main screen. Each keeps its own game while another mode is being played.
enum class Mode : std::uint8_t { Free, Daily, Ladder };

/// The results of the daily boards, and the daily game in play.
struct DailyBoardHistory : DailyResults {
  std::optional<Game> game = std::nullopt;
};

/// Returns a daily game's result so far. The first win is final, but a finish over the limit
/// can still be improved.
[[nodiscard]] DayResult day_result_of(const Game& game);

/// The current mode, and the player's progress in each mode.
struct ModeProgress {
  Mode mode = Mode::Free;
  GameLog log = {};  ///< The free and daily games. Games on the player's own boards do not count.
  DailyBoardHistory daily = {};
  LadderProgress ladder = {};
};

/// A game with the mode that it belongs to. This is the unit that the host starts and sets aside.
struct GameInMode {
  Game game;
  Mode mode = Mode::Free;
  int rung = 0;
  std::optional<Day> day = std::nullopt;  ///< Set for a daily board.
};

/// Everything that is saved for the main Color Spill screen.
struct PlayerState {
  DealOptions options = {};
  Appearance look = {};
  bool taught = false;  ///< Whether the player has finished a game, and so knows the rules.
  Game game;            ///< The free-play game.
  ModeProgress progress = {};
  PastBoards memory = {};
  /// While it is set, it is played in place of the free-play game.
  std::optional<Intro> intro = std::nullopt;

  /// Returns the game of the current mode.
  [[nodiscard]] const Game& played() const;
  [[nodiscard]] Game& played();

  /// Returns the board that the solver should work on next, if any.
  [[nodiscard]] std::optional<Board> question() const { return played().question(look.live_coach); }

  /// Updates the log, the ladder and the daily result after the current game has changed.
  void update_progress(Day today);
};

}  // namespace gridbox::spill
