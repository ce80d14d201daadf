#pragma once

#include <array>

#include "common/random.hpp"
#include "spill/puzzles/puzzle.hpp"

namespace gridbox::spill::puzzles {

inline constexpr int kLowestRating = 100;
inline constexpr int kHighestRating = 3000;

/// Judges each move by playing the game out so many times, somewhat greedily.
struct SimulatedPlayer {
  int playouts;
  int rating;

  [[nodiscard]] Color choose(const Flood& flood, Random& random) const;
};

/// The ratings are a convention, which fixes the scale.
inline constexpr std::array<SimulatedPlayer, 5> kPlayers{{{.playouts = 0, .rating = 600},
                                                          {.playouts = 1, .rating = 1000},
                                                          {.playouts = 3, .rating = 1300},
                                                          {.playouts = 8, .rating = 1600},
                                                          {.playouts = 24, .rating = 1900}}};

/// The share of tries in which a player solves a puzzle, by Elo's formula.
[[nodiscard]] double expected_score(int player, int puzzle);

/// The rating at which the simulated players would be expected to solve it as often as they do.
[[nodiscard]] int rate(const Puzzle& puzzle, Random& random);

}  // namespace gridbox::spill::puzzles
