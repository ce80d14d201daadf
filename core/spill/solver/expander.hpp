#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "spill/solver/endgame.hpp"
#include "spill/solver/sliced_flood.hpp"

namespace gridbox::spill::solver {

/// Generates the child states of a layer and their lower bounds, one SIMD block at a time.
template <class L>
class ChildGenerator {
public:
  explicit ChildGenerator(const RegionGraph& graph)
      : graph_(&graph),
        flood_(graph),
        endgame_(graph),
        played_(words_for(graph.size()) * kWordBits) {}

  /// See `SearchKernelInterface::expand`.
  GRIDBOX_HOT int expand(const SearchLayer& parents, int first, int last,
                         std::optional<PruningLimits> cutoff, SearchLayer& children) {
    tested_ = 0;
    std::span<const BackPointer> moves = list_moves(parents, first, last);
    while (!moves.empty()) {
      const std::size_t count = std::min<std::size_t>(moves.size(), L::kCount);
      block_.assign(parents, moves.first(count), graph_->colors());
      expand_block(cutoff, children);
      moves = moves.subspan(count);
    }
    return tested_;
  }

private:
  using ByColor = BitSlicedFlood<L>::ByColor;

  /// With this many colours, so many moves would add nothing that it pays to find them beforehand
  /// and give them no lane. Chosen by timing (see `docs/solver.md`).
  static constexpr int kColorsWithIdleMoves = 7;

  /// Lists the moves that are worth playing. It is branchless, as they are unpredictable.
  GRIDBOX_HOT std::span<const BackPointer> list_moves(const SearchLayer& parents, int first,
                                                      int last) {
    const int colors = graph_->colors();
    moves_.resize(std::max<std::size_t>(moves_.size(), (last - first) * colors));
    BackPointer* next = moves_.data();
    for (int parent = first; parent < last; ++parent) {
      Word wanted = parents[parent].node().next_moves;
      BackPointer move{.parent = static_cast<std::uint32_t>(parent), .move = 0};
      for (int color = 0; color < colors; ++color, ++move.move, wanted >>= 1U) {
        *next = move;
        next += wanted & 1U;
      }
    }
    return {moves_.data(), next};
  }

  GRIDBOX_HOT void expand_block(std::optional<PruningLimits> cutoff, SearchLayer& children) {
    flood_.load(block_);
    flood_.play(block_.choices());
    L grown;
    for (int color = 0; color < graph_->colors(); ++color) grown |= flood_.reached()[color];
    grown &= block_.lanes();
    if (!grown.any()) return;
    flood_.keep_only(grown);
    find_next_moves(flood_.play_free_moves());

    flood_.store(played_, block_.rows());
    emit(cutoff ? find_bounds(grown, *cutoff) : skip_bounds(grown), children);
  }

  /// Move ordering. A finished colour is never played again. A colour numbered at or below the one
  /// just played is skipped too, because playing the two in the other order does at least as well.
  /// That holds only if the move brought none of the colour into reach, and no free move followed.
  GRIDBOX_HOT void find_next_moves(const L& had_free_moves) {
    if (graph_->colors() >= kColorsWithIdleMoves) {
      flood_.find_useful_moves(next_moves_);
    } else {
      std::fill_n(next_moves_.begin(), graph_->colors(), ~L{});
    }
    L played_lower;
    for (int color = 0; color < graph_->colors(); ++color) {
      const L in_order = played_lower | flood_.reached()[color] | had_free_moves;
      next_moves_[color] &= in_order & ~flood_.finished()[color];
      played_lower |= block_.choices()[color];
    }
  }

  /// Sets each lane's lower bound: the moves that it needs if each plays all colours at once.
  /// Returns the lanes that pass the cutoff.
  GRIDBOX_HOT L find_bounds(const L& lanes, PruningLimits cutoff) {
    const int steps = std::min(cutoff.endgame_steps, cutoff.max_bound);
    // No state that passes has a greater bound than this, and most have exactly this.
    const int greatest = std::min(cutoff.max_bound, cutoff.parent_bound);
    bounds_.fill(static_cast<std::uint16_t>(greatest));
    // No bound exceeds the parents', so only the endgame test could need the last step played.
    const bool skips_last_step =
        greatest == cutoff.parent_bound && (steps == 0 || greatest < cutoff.max_bound);
    int settled = 0;
    L open = lanes;
    L flooded;
    for (int bound = 0;; ++bound) {
      flooded = open & flood_.flooded();
      open &= ~flooded;
      if (bound == greatest) break;
      if (flooded.any()) set_bound(flooded, bound);
      if (!open.any() || (skips_last_step && bound + 1 == greatest)) return lanes;
      flood_.keep_only(open);
      if (bound == cutoff.max_bound - steps) settled = flood_.copy_unsettled(before_endgame_);
      flood_.play_all_colors();
      flood_.play_free_moves();
    }
    // Only states whose bound equals the cutoff can fail the endgame test. The others have a spare
    // move.
    if (steps == 0 || !flooded.any()) return lanes & ~open;
    tested_ += flooded.count();
    return (lanes & ~open & ~flooded) |
           endgame_.survivors(before_endgame_, settled, flooded, steps);
  }

  GRIDBOX_HOT L skip_bounds(const L& lanes) {
    bounds_.fill(1);
    set_bound(lanes & flood_.flooded(), 0);
    return lanes;
  }

  GRIDBOX_HOT void set_bound(const L& lanes, int bound) {
    for (int part = 0; part < L::kWords; ++part) {
      for (const int bit : SetBits{lanes.word(part)}) {
        bounds_[(part * kWordBits) + bit] = static_cast<std::uint16_t>(bound);
      }
    }
  }

  GRIDBOX_HOT void emit(const L& lanes, SearchLayer& children) {
    const int words = words_for(graph_->size());
    const L* const played = played_.data();
    BitMatrix<L>::to_rows(next_moves_.data(), next_move_rows_.data(), block_.rows());

    Word* state = children.append(lanes.count());
    for (int part = 0; part < L::kWords; ++part) {
      const BackPointer* const origins = block_.moves_of(part);
      for (const unsigned row : SetBits{lanes.word(part)}) {
        Word* const reach = state + StatePointer::kNodeWords;
        int size = 0;
        GRIDBOX_SHORT_LOOP
        for (int word = 0; word < words; ++word) {
          reach[word] = played[(word * kWordBits) + row].word(part);
          size += std::popcount(reach[word]);
        }
        const StateInfo node{.next_moves = next_move_rows_[row].word(part),
                             .parent = origins[row].parent,
                             .move = origins[row].move,
                             .bound = bounds_[(part * kWordBits) + row],
                             .size = static_cast<std::uint16_t>(size)};
        std::memcpy(state, &node, sizeof node);
        state = reach + words;
      }
    }
  }

  const RegionGraph* graph_;
  BitSlicedFlood<L> flood_;
  EndgamePruner<L> endgame_;
  /// The reach at the point where only the endgame's steps remain.
  std::vector<L> before_endgame_;
  int tested_ = 0;

  std::vector<BackPointer> moves_;
  MoveBlock<L> block_;

  // A copy of the child states, because `find_bounds` plays further moves in `flood_`.
  std::vector<L> played_;
  std::array<L, kWordBits> next_moves_;      ///< A slice for each colour.
  std::array<L, kWordBits> next_move_rows_;  ///< The same, transposed.
  std::array<std::uint16_t, L::kCount> bounds_{};
};

}  // namespace gridbox::spill::solver
