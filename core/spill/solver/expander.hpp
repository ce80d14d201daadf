#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "spill/solver/sliced_flood.hpp"

namespace gridbox::spill::solver {

/// Makes the children of a layer, a block at a time, each with its lower bound.
template <class L>
class Expander {
public:
  explicit Expander(const RegionGraph& graph)
      : graph_(&graph), flood_(graph), played_(graph.size()) {}

  /// See `Kernel::expand`.
  GRIDBOX_HOT void expand(const Layer& parents, int first, int last, int max_bound,
                          Layer& children) {
    for (int parent = first; parent < last; ++parent) {
      for (const RegionGraph::ColorGroup& group : graph_->groups()) {
        enqueue(parents, parent, group.color);
        if (queued_ == L::kCount) expand_queue(max_bound, children);
      }
    }
    if (queued_ > 0) expand_queue(max_bound, children);
  }

private:
  GRIDBOX_HOT void enqueue(const Layer& parents, int parent, Color move) {
    sources_[queued_] = parents.reach(parent).data();
    nodes_[queued_] = {
        .parent = static_cast<std::uint32_t>(parent), .move = move, .bound = 0, .size = 0};
    choice_words_[move][queued_ / kWordBits] |= Word{1} << (queued_ % kWordBits);
    ++queued_;
  }

  GRIDBOX_HOT void expand_queue(int max_bound, Layer& children) {
    // Idle lanes repeat a real state, which keeps the band of regions narrow.
    std::fill(sources_.begin() + queued_, sources_.end(), sources_.front());
    flood_.load(sources_);
    const L grown = flood_.play(std::bit_cast<typename SlicedFlood<L>::Choices>(choice_words_));
    const L flooded = flood_.play_free_moves();
    played_ = flood_.reach();

    const L bounded = find_bounds(grown, flooded, max_bound);
    if (bounded.any()) emit(bounded, children);
    choice_words_ = {};
    queued_ = 0;
  }

  /// Counts the relaxed moves that flood each of `lanes`. Returns those that need at most
  /// `max_bound`.
  GRIDBOX_HOT L find_bounds(const L& lanes, const L& flooded_at_start, int max_bound) {
    L open = lanes;
    L flooded = flooded_at_start;
    for (int bound = 0;; ++bound) {
      set_bound(open & flooded, bound);
      open &= ~flooded;
      if (bound == max_bound || !open.any()) return lanes & ~open;
      flood_.play_all_colors();
      flooded = flood_.play_free_moves();
    }
  }

  GRIDBOX_HOT void set_bound(const L& lanes, int bound) {
    for (int part = 0; part < L::kWords; ++part) {
      for (const int bit : SetBits{lanes.word(part)}) {
        nodes_[(part * kWordBits) + bit].bound = static_cast<std::uint16_t>(bound);
      }
    }
  }

  GRIDBOX_HOT void emit(const L& lanes, Layer& children) {
    played_.unslice();
    for (int part = 0; part < L::kWords; ++part) {
      for (const int bit : SetBits{lanes.word(part)}) {
        const auto [node, reach] = children.add(nodes_[(part * kWordBits) + bit]);
        int size = 0;
        for (int index = 0; Word & word : reach) {
          word = played_.reach_word(part, bit, index++);
          size += std::popcount(word);
        }
        node.size = static_cast<std::uint16_t>(size);
      }
    }
  }

  const RegionGraph* graph_;
  SlicedFlood<L> flood_;
  Slices<L> played_;  ///< The children, set aside while the relaxed moves run on.

  // The queue: a parent and a move for each lane.
  Slices<L>::Sources sources_{};
  std::array<Node, L::kCount> nodes_{};
  std::array<std::array<Word, L::kWords>, kMaxColors> choice_words_{};
  int queued_ = 0;
};

}  // namespace gridbox::spill::solver
