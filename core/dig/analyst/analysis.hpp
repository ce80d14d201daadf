#pragma once

#include <cstdint>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// A move, and the pebble that can be expected from it and from good play after it.
struct Option {
  Move move;
  double worth = 0;
  /// Of a dig: the part of it that is not wasted, as it finds pebble or saves later misses.
  double use = 0;
};

struct Analysis {
  Belief belief;
  std::vector<Option> options;  ///< Every move that can be made, the best first.
  double dig_worth = 1;         ///< What one more dig would add, in pebble.

  /// A loss this small is within the analyst's own error.
  static constexpr double kNoLoss = 0.15;

  [[nodiscard]] Move best() const { return options.front().move; }

  /// The best of the moves like this one. A tool can wait, so digging on is not held against it.
  [[nodiscard]] const Option& rival_of(Move move) const;

  /// The digs by which a move falls short of its rival. Waste counts even with digs to spare.
  [[nodiscard]] double loss_of(Move move) const;
};

/// Values every move. The seed picks the samples, and breaks ties.
[[nodiscard]] Analysis value_moves(const Position& position, Belief belief, std::uint64_t seed);

/// The worth, in pebble, of a dig that is carried to the next site. It was found by simulation.
inline constexpr double kSpareDig = 3.5;

}  // namespace gridbox::dig
