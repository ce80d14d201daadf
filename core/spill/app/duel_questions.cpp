#include "spill/app/duel_questions.hpp"

#include <algorithm>

namespace gridbox::spill::duel {
namespace {

DuelAnswer answer_to(const WhichMove& question) {
  const Position position = question.game.position();
  if (position.is_over()) return NoAnswer{phrase("duel.refusal.over")};
  return PickedMove{choose_move(position, question.strength, question.luck)};
}

DuelAnswer answer_to(const WhoWasWinning& question) {
  return GameEvaluations{evaluate_game(question.game.start(), question.game.moves)};
}

DuelAnswer answer_to(const WhatIsBest& question) {
  // A colour that has left the board can still be picked.
  const int colors = std::max(kStandardColors, std::ranges::max(question.board.cells) + 1);
  const Result<Position> start = Position::start(question.board, colors, question.to_move);
  if (!start) return NoAnswer{start.error().message};
  const Moves moves(question.moves.begin(), question.moves.end());
  if (!are_legal(*start, moves)) return NoAnswer{phrase("duel.refusal.colorInUse")};

  const Position position = start->after(moves);
  const Evaluation evaluation = evaluate(position);
  const Position end = play_out(position);
  return BoardAdvice{.position = view_position(*start, moves, Side::First),
                     .best = evaluation.move,
                     .final_near_area = end.area(Side::First),
                     .final_far_area = end.area(Side::Second),
                     .outcome = outcome_for(Side::First, end.lead()),
                     .is_exact = evaluation.is_exact};
}

}  // namespace

DuelAnswer compute_answer(const DuelQuestion& question) {
  return std::visit([](const auto& one) { return answer_to(one); }, question);
}

}  // namespace gridbox::spill::duel
