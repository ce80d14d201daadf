#pragma once

#include <array>

#include "common/random.hpp"
#include "spill/puzzles/puzzle.hpp"

namespace gridbox::spill::puzzles {

inline constexpr int kLowestRating = 100;
inline constexpr int kHighestRating = 3000;
/// Winning cannot raise a player above this, because the hardest puzzles are rated about 2350.
inline constexpr int kHighestEarnedRating = 2500;

/// A Monte Carlo player with a nominal Elo rating. It judges each move by `playouts` semi-greedy
/// games.
struct SimulatedPlayer {
  int playouts;
  int rating;

  [[nodiscard]] Color choose(const Flood& flood, Random& random) const;
};

/// The players that puzzles are rated against. Their ratings were chosen, and define the scale.
inline constexpr std::array<SimulatedPlayer, 5> kPlayers{{{.playouts = 0, .rating = 600},
                                                          {.playouts = 1, .rating = 1000},
                                                          {.playouts = 3, .rating = 1300},
                                                          {.playouts = 8, .rating = 1600},
                                                          {.playouts = 24, .rating = 1900}}};

/// Returns the probability that a player solves a puzzle, given both ratings, by Elo's formula.
[[nodiscard]] double expected_score(int player, int puzzle);

/// Rates a puzzle: lets the simulated players try it, and finds the rating that explains their
/// results.
[[nodiscard]] int rate(const Puzzle& puzzle, Random& random);

}  // namespace gridbox::spill::puzzles
