#pragma once

#include <cstdint>

#include "common/random.hpp"
#include "graph/planner/cell_set.hpp"

namespace gridbox::graph::planner {

inline constexpr int kMaxDifficulty = 5;

/// Returns a random puzzle, which may be trivial or impossible. A higher difficulty gives a larger
/// map, more beacons and more kinds of struct.
[[nodiscard]] Level::Puzzle random_puzzle(Random& random, int difficulty);

/// One of the random puzzles that a seed gives, and the cost of its best known network.
struct PuzzleChoice {
  int index = 0;  ///< How many of the seed's puzzles come before this one.
  int cost = 0;

  bool operator==(const PuzzleChoice&) const = default;
};

/// Searches for the seed's first puzzle that the planner can win, and on which `greedy_design`
/// misses three stars. The result is the same on every platform. `difficulty` is from 1 to
/// `kMaxDifficulty`.
[[nodiscard]] PuzzleChoice choose_puzzle(std::uint32_t seed, int difficulty);

/// Builds the level of a puzzle that has been chosen. This runs no search.
[[nodiscard]] Level chosen_level(std::uint32_t seed, int difficulty, PuzzleChoice choice);

[[nodiscard]] inline Level generate_level(std::uint32_t seed, int difficulty) {
  return chosen_level(seed, difficulty, choose_puzzle(seed, difficulty));
}

}  // namespace gridbox::graph::planner
