#pragma once

// Evaluates positions for the page. The searches are limited by work and by memory, so they give
// the same answer on every device.

#include <optional>
#include <span>
#include <vector>

#include "spill/duel/position.hpp"

namespace gridbox::spill::duel {

/// What best play leads to from a position.
struct Evaluation {
  std::optional<Color> move = std::nullopt;  ///< The best move, unless the game is over.
  int lead = 0;           ///< The first player's cells less the second's, at the end of the game.
  bool is_exact = false;  ///< If false, the search ran out of work, and the rest is an estimate.

  bool operator==(const Evaluation&) const = default;
};

/// Evaluates a position on a board of any size. On a small or standard board the result is exact.
[[nodiscard]] Evaluation evaluate(const Position& position);

/// Evaluates the start of a game, and the position after each of its moves.
[[nodiscard]] std::vector<Evaluation> evaluate_game(const Position& start,
                                                    std::span<const Color> moves);

/// Returns the position at the end of the game, if both players play as `evaluate` says.
[[nodiscard]] Position play_out(Position position);

}  // namespace gridbox::spill::duel
