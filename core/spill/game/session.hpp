#pragma once

#include <cstdint>
#include <optional>

#include "common/streak.hpp"
#include "spill/game/command.hpp"
#include "spill/game/game.hpp"
#include "spill/game/progress.hpp"

namespace gridbox::spill {

/// Each mode keeps its own game while another is played.
enum class Mode : std::uint8_t { Free, Daily, Ladder };

inline constexpr Names<Mode, 3> kModeNames{{"free", "daily", "ladder"}};

/// All that Color Spill keeps for a player.
struct Session {
  Options options = {};
  Look look = {};
  bool taught = false;  ///< Whether they have finished a game, and so know the rules.
  Mode mode = Mode::Free;

  Game game;
  std::optional<Game> own_game = std::nullopt;  ///< Set aside, unfinished, to play a link's board.
  Records records = {};

  std::optional<Game> daily_game = std::nullopt;
  DailyHabit daily = {};

  std::optional<Game> rung_game = std::nullopt;
  int rung = 0;
  Climb climb = {};

  [[nodiscard]] static Session first(std::uint32_t seed);

  /// The game of the present mode.
  [[nodiscard]] const Game& played() const;
  [[nodiscard]] Game& played();

  /// The board that the solver should work on next, if any.
  [[nodiscard]] std::optional<Board> question() const { return played().question(look.live_coach); }

  /// The one door for changes. A command that is refused changes nothing.
  Result<> apply(const Command& command);

private:
  void note_result();
};

}  // namespace gridbox::spill
