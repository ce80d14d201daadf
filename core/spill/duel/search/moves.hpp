#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "spill/duel/search/node.hpp"

namespace gridbox::spill::duel::search {

/// A move, and the node that it leads to.
template <int Words>
struct Move {
  Node<Words> next;
  Bounds bounds;     ///< On the lead of the player who makes the move.
  int priority = 0;  ///< The search tries the highest first.

  [[nodiscard]] Color color() const { return next.waiter.color; }
};

/// Lists a node's moves. Colours with no unowned cell are interchangeable, so it lists only one.
template <int Words>
[[gnu::noinline]] void list_moves(const Node<Words>& node, const Grid<Words>& grid,
                                  std::vector<Move<Words>>& moves) {
  const CellSet<Words> unowned = node.unowned(grid);
  const CellSet<Words> frontier = node.frontier(node.mover, grid);
  bool has_spent_color = false;
  moves.clear();
  for (int color = 0; color < grid.colors(); ++color) {
    if (color == node.mover.color || color == node.waiter.color) continue;
    if (!(grid.cells_of(color) & unowned).any() && std::exchange(has_spent_color, true)) continue;
    const Node<Words> next = node.after(color, grid.taken_by(color, frontier, unowned), grid);
    moves.push_back({.next = next, .bounds = -next.bounds(grid)});
  }
}

/// The heuristic counts in these parts of a cell.
inline constexpr int kPartsPerCell = 16;

/// Estimates the final lead of the player who has just moved, in parts of a cell. A contested cell
/// counts mostly for the nearer player. A long frontier helps, and so does blocking the other's.
/// The other has the turn, which is worth more while more cells are contested.
template <int Words>
[[nodiscard, gnu::noinline]] int heuristic(const Move<Words>& move, const Grid<Words>& grid) {
  constexpr int kNearerWeight = 13;
  constexpr int kFrontierWeight = 7;
  constexpr int kBlockedWeight = 5;
  constexpr int kTurnWeight = 6;

  const auto& [rival, player, idle_moves] = move.next;
  const Territory territory = grid.territory(player.secured, rival.secured);
  const int farther = territory.contested - territory.nearer - territory.tied;
  const CellSet<Words> blocked =
      grid.neighbors(rival.secured) & move.next.contested(grid) & grid.cells_of(player.color);
  return (kPartsPerCell * (player.secured.count() - rival.secured.count())) +
         (kNearerWeight * (territory.nearer - farther)) +
         (kFrontierWeight * territory.frontier_lead) + (kBlockedWeight * blocked.count()) -
         (kTurnWeight + territory.contested);
}

/// Returns the heuristic to the nearest cell, within the move's bounds.
template <int Words>
[[nodiscard]] int estimated_lead(const Move<Words>& move, const Grid<Words>& grid) {
  const int parts = heuristic(move, grid);
  const int half = parts < 0 ? -kPartsPerCell / 2 : kPartsPerCell / 2;
  return std::clamp((parts + half) / kPartsPerCell, move.bounds.lower, move.bounds.upper);
}

}  // namespace gridbox::spill::duel::search
