#pragma once

#include <cstdint>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// A move, and the pebble that the player can expect from making it and then playing well.
struct ScoredMove {
  Move move;
  double value = 0;
  /// For a dig, the share of it that is not wasted: its chance of pebble, plus the later misses
  /// that its clue saves.
  double usefulness = 0;
};

struct MoveAnalysis {
  PebbleBelief belief;
  std::vector<ScoredMove> options;  ///< Every legal move, sorted from the best to the worst.
  double dig_value = 1;             ///< The pebble that one more dig would be worth.

  /// A loss of up to this many digs is within the analyst's own error, and is ignored.
  static constexpr double kNoLoss = 0.15;

  [[nodiscard]] Move best() const { return options.front().move; }

  /// Returns the best move to compare `move` with. Other tools are left out, because the player can
  /// still use them later.
  [[nodiscard]] const ScoredMove& best_alternative(Move move) const;

  /// Returns how many digs worse the move is than its best alternative. A wasted dig counts even if
  /// the player has digs to spare.
  [[nodiscard]] double loss_of(Move move) const;
};

/// Scores every legal move. The seed chooses the samples and breaks ties.
[[nodiscard]] MoveAnalysis value_moves(const Position& position, PebbleBelief belief,
                                       std::uint64_t seed);

/// Returns the value, in pebble, of one dig that is taken to the next site.
[[nodiscard]] double spare_dig_value(const Position& position);

}  // namespace gridbox::dig
