#include "spill/duel/review.hpp"

#include <algorithm>

namespace gridbox::spill::duel {

int cost_of_move(std::span<const Color> moves, std::span<const Evaluation> evaluations, int move) {
  // An estimate can change after any move, even after the one that it recommended.
  if (evaluations[move].move == moves[move]) return 0;
  const int change = evaluations[move + 1].lead - evaluations[move].lead;
  return std::max(0, mover_of(move) == Side::First ? -change : change);
}

std::optional<int> turning_move(std::span<const Color> moves,
                                std::span<const Evaluation> evaluations) {
  const auto outcome_before = [evaluations](int move) {
    return outcome_for(Side::First, evaluations[move].lead);
  };
  for (int move = static_cast<int>(moves.size()) - 1; move >= 0; --move) {
    const bool has_turned = outcome_before(move) != outcome_before(move + 1);
    if (has_turned && cost_of_move(moves, evaluations, move) > 0) return move;
  }
  return std::nullopt;
}

}  // namespace gridbox::spill::duel
