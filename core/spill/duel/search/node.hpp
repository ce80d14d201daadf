#pragma once

#include "spill/duel/search/grid.hpp"

namespace gridbox::spill::duel::search {

/// The game ends after this many idle moves in a row. The bounds below hold only for four.
inline constexpr int kIdleLimit = 4;

/// Stands in where a colour is unknown, or where there is no move.
inline constexpr Color kNoColor = kMaxColors;

/// Larger than any lead.
inline constexpr int kInfinity = (kMaxSide * kMaxSide) + 1;

/// A range that holds a node's value, which is the lead at the end of the player who is to move.
struct Bounds {
  int lower = -kInfinity;
  int upper = kInfinity;

  /// Returns the same range from the other player's side.
  [[nodiscard]] Bounds operator-() const { return {.lower = -upper, .upper = -lower}; }
};

template <int Words>
struct Player {
  CellSet<Words> area;
  CellSet<Words> secured;  ///< The area, and the cells that the other player cannot reach.
  Color color = 0;
};

/// A position in the search. `docs/duel-solver.md` proves its bounds.
template <int Words>
struct Node {
  using Cells = CellSet<Words>;

  Player<Words> mover;
  Player<Words> waiter;
  int idle_moves = 0;

  [[nodiscard]] Cells unowned(const Grid<Words>& grid) const {
    return grid.outside(mover.area, waiter.area);
  }

  [[nodiscard]] Cells contested(const Grid<Words>& grid) const {
    return grid.outside(mover.secured, waiter.secured);
  }

  /// Returns the unowned cells next to a player's area.
  [[nodiscard]] Cells frontier(const Player<Words>& player, const Grid<Words>& grid) const {
    return grid.neighbors(player.area) & unowned(grid);
  }

  /// Returns the node after the mover has picked `color` and taken `taken`.
  [[nodiscard]] Node after(Color color, const Cells& taken, const Grid<Words>& grid) const {
    Node next{.mover = waiter,
              .waiter = {.area = mover.area | taken, .secured = mover.secured, .color = color},
              .idle_moves = taken.any() ? 0 : idle_moves + 1};
    if (!mover.secured.contains(taken)) {
      next.waiter.secured = grid.secure(mover.secured | taken, waiter.secured);
    }
    return next;
  }

  /// Whether the mover can keep the game going for as long as they have cells to take.
  [[nodiscard]] bool is_mover_safe(const Grid<Words>& grid) const {
    return idle_moves <= 1 || !grid.cells_of(waiter.color).contains(frontier(mover, grid));
  }

  /// Whether the waiter will be safe in the same way after any move.
  [[nodiscard]] bool is_waiter_safe(const Grid<Words>& grid) const {
    if (idle_moves == 0) return true;
    if (idle_moves > 2) return false;
    // One move cannot block two colours.
    const Cells cells = frontier(waiter, grid);
    for (int color = 0; color < grid.colors(); ++color) {
      if (grid.cells_of(color).contains(cells)) return false;
    }
    return true;
  }

  /// Nobody can lose a secured cell, but only a safe player is sure to take all of theirs.
  [[nodiscard]] Bounds bounds(const Grid<Words>& grid) const {
    if (idle_moves == kIdleLimit) {
      const int lead = mover.area.count() - waiter.area.count();
      return {.lower = lead, .upper = lead};
    }
    const auto least_lead = [&grid](const Player<Words>& player, bool is_safe) {
      const int secured = player.secured.count();
      return (is_safe ? secured : player.area.count()) - (grid.size() - secured);
    };
    return {.lower = least_lead(mover, is_mover_safe(grid)),
            .upper = -least_lead(waiter, is_waiter_safe(grid))};
  }
};

}  // namespace gridbox::spill::duel::search
