#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spill/rules/deal.hpp"

/// The ladder is a fixed series of small boards on which the greedy first move is a mistake.
/// `docs/tuning.md` explains how they were chosen.
namespace gridbox::spill {

/// One board of the ladder.
struct LadderRung {
  BoardSpec shape;
  int lines = 0;  ///< How many different shortest solutions the board has.
  std::uint32_t seed = 0;

  bool operator==(const LadderRung&) const = default;
};

/// Returns the rungs, easiest first. Saves refer to them by index, so they must never change.
[[nodiscard]] std::span<const LadderRung> ladder();

/// Counts a board's different shortest solutions. This is practical only for small boards.
[[nodiscard]] int count_shortest_solutions(const Board& board);

/// Whether every first move that absorbs the most cells makes the shortest solution longer.
[[nodiscard]] bool is_greedy_move_a_mistake(const Board& board);

/// Repeats the search that chose the rungs. Each rung takes the next seed whose board punishes the
/// greedy move and has the required number of shortest solutions.
[[nodiscard]] std::vector<LadderRung> search_for_ladder();

}  // namespace gridbox::spill
