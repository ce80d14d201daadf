#pragma once

#include <optional>
#include <span>

#include "spill/duel/coach.hpp"
#include "spill/duel/match.hpp"

namespace gridbox::spill::duel {

/// Returns how many cells of lead a move gave away, compared with the best move. `evaluations` are
/// those of `evaluate_game`, and moves are counted from 0.
[[nodiscard]] int cost_of_move(std::span<const Color> moves,
                               std::span<const Evaluation> evaluations, int move);

/// Returns the move that turned the game: the last mistake that changed who was winning. If the
/// same side was winning all along, or neither ever was, there is none.
[[nodiscard]] std::optional<int> turning_move(std::span<const Color> moves,
                                              std::span<const Evaluation> evaluations);

}  // namespace gridbox::spill::duel
