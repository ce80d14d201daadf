#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "spill/solver/endgame.hpp"
#include "spill/solver/sliced_flood.hpp"

namespace gridbox::spill::solver {

/// Generates the child states of a layer and their lower bounds, one SIMD block at a time.
template <class L>
class ChildGenerator {
public:
  explicit ChildGenerator(const RegionGraph& graph)
      : graph_(&graph), flood_(graph), endgame_(graph), played_(flood_.reach().size()) {}

  /// See `SearchKernelInterface::expand`.
  GRIDBOX_HOT int expand(const SearchLayer& parents, int first, int last,
                         std::optional<PruningLimits> cutoff, SearchLayer& children) {
    tested_ = 0;
    int queued = 0;
    for (int parent = first; parent < last; ++parent) {
      const StatePointer state = parents[parent];
      for (const int move : SetBits{state.node().next_moves}) {
        sources_[queued] = state.reach();
        origins_[queued] = {.parent = static_cast<std::uint32_t>(parent),
                            .move = static_cast<std::uint32_t>(move)};
        choice_words_[move][queued / kWordBits] |= Word{1} << (queued % kWordBits);
        if (++queued == L::kCount) expand_queue(std::exchange(queued, 0), cutoff, children);
      }
    }
    if (queued > 0) expand_queue(queued, cutoff, children);
    return tested_;
  }

private:
  using ByColor = BitSlicedFlood<L>::ByColor;

  GRIDBOX_HOT void expand_queue(int queued, std::optional<PruningLimits> cutoff,
                                SearchLayer& children) {
    for (int color = 0; color < graph_->colors(); ++color) {
      choices_[color] = std::bit_cast<L>(std::exchange(choice_words_[color], {}));
    }
    flood_.load(std::span(sources_).first(queued));
    flood_.play(choices_);
    L grown;
    for (int color = 0; color < graph_->colors(); ++color) grown |= flood_.reached()[color];
    find_next_moves(flood_.play_free_moves());
    std::ranges::copy(flood_.reach(), played_.begin());

    const auto [first_word, last_word] = flood_.band_words();

    const L bounded = cutoff ? find_bounds(grown, *cutoff) : skip_bounds(grown);
    if (!bounded.any()) return;
    for (int word = first_word; word < last_word; ++word) {
      BitMatrix<L>::transpose(&played_[word * kWordBits]);
    }
    emit(bounded, children);
  }

  /// Move ordering. A finished colour is never played again. A colour numbered at or below the one
  /// just played is skipped too, because playing the two in the other order does at least as well.
  /// That holds only if the move brought none of the colour into reach, and no free move followed.
  GRIDBOX_HOT void find_next_moves(const L& had_free_moves) {
    next_moves_ = {};
    L played_lower;
    for (int color = 0; color < graph_->colors(); ++color) {
      const L in_order = played_lower | flood_.reached()[color] | had_free_moves;
      next_moves_[color] = in_order & ~flood_.finished()[color];
      played_lower |= choices_[color];
    }
  }

  /// Sets each lane's lower bound: the moves that it needs if each plays all colours at once.
  /// Returns the lanes that pass the cutoff.
  GRIDBOX_HOT L find_bounds(const L& lanes, PruningLimits cutoff) {
    const int steps = std::min(cutoff.endgame_steps, cutoff.max_bound);
    int settled = 0;
    L open = lanes;
    L flooded;
    for (int bound = 0;; ++bound) {
      flooded = open & flood_.flooded();
      if (flooded.any()) set_bound(flooded, bound);
      open &= ~flooded;
      if (bound == cutoff.max_bound) break;
      if (!open.any()) return lanes;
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
    set_bound(lanes, 1);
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
    BitMatrix<L>::transpose(next_moves_.data());

    int index = children.size();
    children.resize(index + lanes.count());
    for (int part = 0; part < L::kWords; ++part) {
      for (const int bit : SetBits{lanes.word(part)}) {
        Word* const reach = children.reach(index);
        int size = 0;
        for (int word = 0; word < words; ++word) {
          reach[word] = played[(word * kWordBits) + bit].word(part);
          size += std::popcount(reach[word]);
        }
        const int lane = (part * kWordBits) + bit;
        children.set_node(index++, {.next_moves = next_moves_[bit].word(part),
                                    .parent = origins_[lane].parent,
                                    .move = origins_[lane].move,
                                    .bound = bounds_[lane],
                                    .size = static_cast<std::uint16_t>(size)});
      }
    }
  }

  const RegionGraph* graph_;
  BitSlicedFlood<L> flood_;
  EndgamePruner<L> endgame_;
  /// The reach at the point where only the endgame's steps remain.
  std::vector<L> before_endgame_;
  int tested_ = 0;

  // The block being filled: a parent state and a move for each lane.
  BitMatrix<L>::Sources sources_{};
  std::array<BackPointer, L::kCount> origins_{};
  std::array<std::array<Word, L::kWords>, kMaxColors> choice_words_{};
  ByColor choices_;

  // A copy of the child states, because `find_bounds` plays further moves in `flood_`.
  std::vector<L> played_;
  std::array<L, kWordBits> next_moves_;
  std::array<std::uint16_t, L::kCount> bounds_{};
};

}  // namespace gridbox::spill::solver
