#pragma once

#include "host/challenge.hpp"
#include "host/game.hpp"
#include "spill/app/actions.hpp"

namespace gridbox::spill {

/// One position of a replay.
struct BoardFrame {
  int width = 0;
  int height = 0;
  int colors = 0;
  std::optional<int> move = std::nullopt;  ///< The colour that was just played.
  std::string data = {};                   ///< The board, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(BoardFrame, (), (width, height, colors, move))

/// A finished game whose moves have been checked.
struct BoardReplay {
  GameSetup setup;
  Moves moves;
  host::Score score;
  int steps = 0;

  [[nodiscard]] BoardFrame frame(int step) const;
};

/// Returns a game for a challenge. Its score is the number of moves if they flood the board, even
/// past the limit. Otherwise it is a loss, with the percentage that was flooded.
[[nodiscard]] host::FinishedGame finished_board(const GameSetup& setup, const Moves& moves,
                                                const Assists& assists);

/// Color Spill's rules for challenges. A friend plays today's daily board as their own daily board,
/// and any other in free play.
struct BoardChallenges {
  static constexpr bool kWantsHighScore = false;
  static constexpr std::size_t kLinkLimit = host::kBoardLinkLimit;

  static std::optional<std::string> puzzle_in_play(const PlayerState& player);
  static std::optional<host::FinishedGame> finished_game(const PlayerState& player);
  static std::optional<std::int64_t> best_possible(const PlayerState& player);
  static Result<> open(PlayerState& player, std::string_view puzzle,
                       host::ActionEffects<GameInMode, Event>& effects);
  static Phrase describe(std::string_view puzzle, host::Score score);
  static Result<BoardReplay> replay(std::string_view puzzle, std::string_view moves);
};

}  // namespace gridbox::spill
