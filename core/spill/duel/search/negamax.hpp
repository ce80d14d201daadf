#pragma once

#include <algorithm>
#include <climits>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "spill/duel/search/moves.hpp"
#include "spill/duel/search/relaxed_search.hpp"
#include "spill/duel/search/transposition_table.hpp"

namespace gridbox::spill::duel::search {

/// A move, and the lead that it gives the player who makes it.
struct ScoredMove {
  int value = -kInfinity;
  Color color = kNoColor;
};

/// Alpha-beta search with null windows. `docs/duel-solver.md` explains each step.
template <int Words>
class Negamax {
public:
  /// The grid and the meter must outlive the search. Its tables stay within `bytes`.
  Negamax(const Grid<Words>& grid, WorkMeter& meter, std::size_t bytes)
      : grid_(&grid),
        meter_(&meter),
        table_(bytes / 2),
        relaxed_(grid, meter, bytes / 2),
        moves_by_ply_(kMaxPly) {}

  /// Returns the first of the best `moves`, looking `depth` moves ahead, or nothing if the meter
  /// stops the search. It closes in on the value from `guess`, by the method called MTD(f).
  [[nodiscard]] std::optional<ScoredMove> best_of(std::span<const Move<Words>> moves, int depth,
                                                  int guess) {
    ScoredMove best;
    int upper = kInfinity;
    for (int pass = 0, beta = guess; best.value < upper; ++pass) {
      ScoredMove found;
      for (const Move<Words>& move : moves) {
        const int value = test_move(move, beta, depth, 0);
        if (value > found.value) found = {.value = value, .color = move.color()};
        if (value >= beta) break;
      }
      if (depth > 1 && meter_->stopped()) return std::nullopt;
      if (found.value >= beta) {
        best = found;
      } else {
        upper = found.value;
      }
      beta = next_beta({.lower = best.value, .upper = upper}, pass);
    }
    return best;
  }

private:
  /// A longer line stops the search, which protects the stack.
  static constexpr int kMaxPly = 1000;
  static constexpr int kTried = INT_MIN;
  /// The priority for each cell that a move secures, on top of the heuristic.
  static constexpr int kSecuredPriority = 5;

  /// Steps away from a bad guess faster and faster, and then halves the range that is left.
  [[nodiscard]] static int next_beta(Bounds known, int pass) {
    const int step = pass * pass * pass / 16;
    if (known.upper == kInfinity) return known.lower + 1 + step;
    if (known.lower == -kInfinity) return known.upper - step;
    return known.lower + ((known.upper - known.lower + 1) / 2);
  }

  /// Tests whether a move gives the player who makes it a lead of `beta`. It returns as `test`.
  // NOLINTNEXTLINE(misc-no-recursion): `kMaxPly` limits the depth.
  int test_move(const Move<Words>& move, int beta, int depth, int ply) {
    if (move.bounds.lower >= beta) return move.bounds.lower;
    if (move.bounds.upper < beta) return move.bounds.upper;
    if (depth == 1) return estimated_lead(move, *grid_);
    return -test(move.next, 1 - beta, depth == kToTheEnd ? depth : depth - 1, ply);
  }

  /// Tests whether a node's value is at least `beta`. A result of `beta` or more is a lower bound
  /// on the value, and any other is an upper bound. It means nothing if the meter has stopped.
  // NOLINTNEXTLINE(misc-no-recursion): `kMaxPly` limits the depth.
  int test(const Node<Words>& node, int beta, int depth, int ply) {
    if (ply == kMaxPly) meter_->stop();
    if (!meter_->enter_node()) return 0;

    // Step 1. Use what the table knows, if it comes from a search that was deep enough.
    Finding known = table_.find(node);
    if (known.depth >= depth) {
      if (known.bounds.lower >= beta) return known.bounds.lower;
      if (known.bounds.upper < beta) return known.bounds.upper;
    }
    if (known.depth != depth) known = {.depth = depth, .move = known.move};

    // Step 2. Try to prove in the relaxed game that the waiter takes too many cells.
    ScoredMove best;
    const int target = ((grid_->size() - beta) / 2) + 1;
    if (depth == kToTheEnd && relaxed_.waiter_takes(node, target)) {
      best.value = grid_->size() - (2 * target);
    } else {
      // Step 3. Try the moves.
      best = test_moves(node, beta, known, ply);
    }
    if (meter_->stopped()) return 0;

    // Step 4. Remember the bound.
    if (best.value >= beta) {
      known.bounds.lower = best.value;
      known.move = best.color;
    } else {
      known.bounds.upper = best.value;
    }
    table_.store(node, known);
    return best.value;
  }

  /// Returns the first move that reaches `beta`, or else the highest upper bound of any move.
  // NOLINTNEXTLINE(misc-no-recursion): `kMaxPly` limits the depth.
  ScoredMove test_moves(const Node<Words>& node, int beta, const Finding& known, int ply) {
    std::vector<Move<Words>>& moves = moves_by_ply_[ply];
    list_moves(node, *grid_, moves);
    for (const Move<Words>& move : moves) {
      if (move.bounds.lower >= beta) return {.value = move.bounds.lower, .color = move.color()};
    }
    for (Move<Words>& move : moves) {
      if (move.color() == known.move) {
        move.priority = INT_MAX;
      } else if (known.depth > 1 && move.bounds.upper >= beta) {
        move.priority =
            heuristic(move, *grid_) + (kSecuredPriority * move.next.waiter.secured.count());
      }
    }

    ScoredMove best;
    for (std::size_t left = moves.size(); left > 0 && best.value < beta; --left) {
      Move<Words>& move = *std::ranges::max_element(moves, {}, &Move<Words>::priority);
      move.priority = kTried;
      const int value = test_move(move, beta, known.depth, ply + 1);
      if (value > best.value) best = {.value = value, .color = move.color()};
    }
    return best;
  }

  const Grid<Words>* grid_;
  WorkMeter* meter_;
  TranspositionTable<Words> table_;
  RelaxedSearch<Words> relaxed_;
  /// Wide bitboards would overflow the stack, so each ply keeps its moves here.
  std::vector<std::vector<Move<Words>>> moves_by_ply_;
};

}  // namespace gridbox::spill::duel::search
