#pragma once

// The searches that the page runs in a worker for Duel, and their answers.

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "spill/app/duel_view.hpp"

namespace gridbox::spill::duel {

/// Asks which colour the computer would pick: for its own move, or at full strength for a hint.
struct WhichMove {
  MoveList game;
  Strength strength = Strength::Perfect;
  std::uint32_t luck = 0;  ///< The seed that chooses between equally good moves.

  bool operator==(const WhichMove&) const = default;
};
BOOST_DESCRIBE_STRUCT(WhichMove, (), (game, strength, luck))

struct PickedMove {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(PickedMove, (), (color))

/// Asks who was winning after each move of a game.
struct WhoWasWinning {
  MoveList game;

  bool operator==(const WhoWasWinning&) const = default;
};
BOOST_DESCRIBE_STRUCT(WhoWasWinning, (), (game))

struct GameEvaluations {
  std::vector<Evaluation> evaluations;
};
BOOST_DESCRIBE_STRUCT(GameEvaluations, (), (evaluations))

/// Asks for the best play on a board from another app, after some further moves.
struct WhatIsBest {
  Board board;
  Side to_move = Side::First;
  std::vector<int> moves = {};

  bool operator==(const WhatIsBest&) const = default;
};
BOOST_DESCRIBE_STRUCT(WhatIsBest, (), (board, to_move, moves))
inline void validate(const WhatIsBest& question, Validator& validator) {
  const auto is_color = [](int move) { return move >= 0 && move < kMaxColors; };
  validator.require(question.moves, std::ranges::all_of(question.moves, is_color),
                    "must be colours");
}

/// The first player is the near one.
struct BoardAdvice {
  PositionView position;
  std::optional<Color> best = std::nullopt;
  /// The areas at the end of the game, if both players keep to the best moves.
  int final_near_area = 0;
  int final_far_area = 0;
  Outcome outcome = Outcome::Drew;
  bool is_exact = false;
};
BOOST_DESCRIBE_STRUCT(BoardAdvice, (),
                      (position, best, final_near_area, final_far_area, outcome, is_exact))

/// Why a question has no answer.
struct NoAnswer {
  Phrase reason;
};
BOOST_DESCRIBE_STRUCT(NoAnswer, (), (reason))

using DuelQuestion = std::variant<WhichMove, WhoWasWinning, WhatIsBest>;
using DuelAnswer = std::variant<PickedMove, GameEvaluations, BoardAdvice, NoAnswer>;

[[nodiscard]] DuelAnswer compute_answer(const DuelQuestion& question);

}  // namespace gridbox::spill::duel
