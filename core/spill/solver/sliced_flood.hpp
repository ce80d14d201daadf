#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "spill/solver/move_block.hpp"
#include "spill/solver/region_graph.hpp"

namespace gridbox::spill::solver {

/// Plays moves on a whole block of states at once. It is bit-sliced: each region has one SIMD
/// vector, with a bit (a lane) for each state that has reached the region.
///
/// Every state has reached the regions before `settled_`, and none has reached those from
/// `horizon_` on. So a move only needs to process the band of regions between the two. Lanes
/// that are not in use may hold anything.
template <class L>
class BitSlicedFlood {
public:
  using ByColor = MoveBlock<L>::ByColor;

  explicit BitSlicedFlood(const RegionGraph& graph)
      : graph_(&graph), reach_(words_for(graph.size()) * kWordBits), spare_(reach_.size()) {}

  /// Returns, for each colour, the lanes in which it has been eliminated.
  [[nodiscard]] GRIDBOX_HOT const ByColor& finished() const { return finished_; }

  /// The lanes in which the last `play` brought a region of each colour into reach.
  [[nodiscard]] GRIDBOX_HOT const ByColor& reached() const { return reached_; }

  /// Copies the masks of the regions from the first that some lane has not reached. Returns that
  /// region.
  GRIDBOX_HOT int copy_unsettled(std::vector<L>& copy) const {
    copy.resize(graph_->size());
    std::copy(reach_.begin() + settled_, reach_.begin() + graph_->size(), copy.begin() + settled_);
    return settled_;
  }

  /// Loads a block's parent states, whose free moves must already have been played.
  GRIDBOX_HOT void load(const MoveBlock<L>& block) {
    int settled = 0;
    int horizon = 0;
    for (int word = 0; word < words_for(graph_->size()); ++word) {
      const auto [all, any] = block.held_by_all_and_any(word);
      if (settled == word * kWordBits) settled += std::countr_one(all);
      if (any != 0) horizon = (word * kWordBits) + std::bit_width(any);
    }
    for (int word = settled / kWordBits; word < words_for(horizon); ++word) {
      block.load_slices(word, &reach_[word * kWordBits]);
    }
    // What was outside the last block's band is still right, unless it was just overwritten.
    fill(std::min(settled_, settled / kWordBits * kWordBits), settled, ~L{});
    fill(horizon, std::max(horizon_, words_for(horizon) * kWordBits), L{});
    settled_ = settled;
    horizon_ = horizon;
    in_use_ = block.lanes();
    GRIDBOX_SHORT_LOOP
    for (int color = 0; color < graph_->colors(); ++color) {
      finished_[color] = holding_all(color, in_use_);
    }
  }

  /// Transposes the block's states back. Each word of the reach gets 64 vectors of `squares`, of
  /// which it sets the first `rows`.
  GRIDBOX_HOT void store(std::span<L> squares, int rows) const {
    for (int first = 0; first < graph_->size(); first += kWordBits) {
      if (first + kWordBits <= settled_ || first >= horizon_) {
        std::fill_n(&squares[first], rows, L{reach_[first]});
      } else {
        BitMatrix<L>::to_rows(&reach_[first], &squares[first], rows);
      }
    }
  }

  /// Gives up all lanes but these, so that the others no longer cause work.
  GRIDBOX_HOT void keep_only(const L& lanes) { in_use_ &= lanes; }

  /// Plays one colour in each lane.
  GRIDBOX_HOT void play(const ByColor& choices) {
    const int horizon = horizon_ = graph_->horizon_after(horizon_);
    const int settled = settled_;
    L* const reach = reach_.data();
    L* const spreading = spare_.data();
    // The flood also spreads from regions before the band, if they have a neighbour inside it.
    const int first = graph_->first_neighbor_from(settled);
    const Color* const colors = graph_->region_colors().data();
    const RegionQuad* const quads = graph_->quads().data();
    GRIDBOX_SHORT_LOOP
    for (int region = first; region < horizon; ++region) {
      spreading[region] = reach[region] & choices[colors[region]];
    }
    std::fill_n(reached_.begin(), graph_->colors(), L{});
    const auto spread = [&](int region, const RegionQuad& from) GRIDBOX_HOT_LAMBDA {
      const L before = reach[region];
      const L added = any_of(spreading, from) & ~before;
      reach[region] = before | added;
      reached_[colors[region]] |= added;
    };
    GRIDBOX_SHORT_LOOP
    for (int region = settled; region < horizon; ++region) spread(region, quads[region]);
    GRIDBOX_SHORT_LOOP
    for (const auto& [region, from] : graph_->extra_quads(settled, horizon)) spread(region, from);
    std::fill(spreading + first, spreading + settled, ~L{});
  }

  /// Sets, for each colour, the lanes in which playing it would add to the reach.
  GRIDBOX_HOT void find_useful_moves(ByColor& useful) const {
    const L* const reach = reach_.data();
    const Color* const colors = graph_->region_colors().data();
    const RegionQuad* const quads = graph_->quads().data();
    const int first = graph_->first_neighbor_from(settled_);
    const int horizon = horizon_;
    std::fill_n(useful.begin(), graph_->colors(), L{});
    const auto check = [&](int region, const RegionQuad& to) GRIDBOX_HOT_LAMBDA {
      useful[colors[region]] |= reach[region] & ~all_of(reach, to);
    };
    GRIDBOX_SHORT_LOOP
    for (int region = first; region < horizon; ++region) check(region, quads[region]);
    GRIDBOX_SHORT_LOOP
    for (const auto& [region, to] : graph_->extra_quads(first, horizon)) check(region, to);
  }

  /// Plays every colour at once: the relaxation that gives the lower bound.
  GRIDBOX_HOT void play_all_colors() {
    const int horizon = horizon_ = graph_->horizon_after(horizon_);
    const L* const before = reach_.data();
    L* const after = spare_.data();
    const RegionQuad* const quads = graph_->quads().data();
    // A reach is connected, so each region in it has a neighbour in it and is found again.
    GRIDBOX_SHORT_LOOP
    for (int region = settled_; region < horizon; ++region) {
      after[region] = any_of(before, quads[region]);
    }
    GRIDBOX_SHORT_LOOP
    for (const auto& [region, from] : graph_->extra_quads(settled_, horizon)) {
      after[region] |= any_of(before, from);
    }
    std::swap(reach_, spare_);
    settle();
  }

  /// Repeatedly plays any colour whose regions have all been reached. Returns the lanes in which it
  /// played at least one.
  GRIDBOX_HOT L play_free_moves() {
    L played;
    if (horizon_ <= graph_->first_finish()) return played;
    for (L lanes = in_use_; lanes.any();) {
      L changed;
      L unfinished;
      for (const int color : graph_->finishing_order()) {
        const L free = holding_all(color, lanes & ~finished_[color]);
        if (free.any()) finish(color, free);
        changed |= free;
        unfinished |= ~finished_[color];
      }
      played |= changed;
      // Only these lanes can have a free move in another round.
      lanes = changed & unfinished;
    }
    return played;
  }

  /// Returns the lanes whose board is completely flooded.
  [[nodiscard]] GRIDBOX_HOT L flooded() const {
    L lanes = ~L{};
    GRIDBOX_SHORT_LOOP
    for (int color = 0; color < graph_->colors(); ++color) lanes &= finished_[color];
    return lanes;
  }

private:
  using RegionQuad = RegionGraph::RegionQuad;

  [[nodiscard]] GRIDBOX_HOT static L any_of(const L* slices, const RegionQuad& quad) {
    return (slices[quad[0]] | slices[quad[1]]) | (slices[quad[2]] | slices[quad[3]]);
  }

  [[nodiscard]] GRIDBOX_HOT static L all_of(const L* slices, const RegionQuad& quad) {
    return (slices[quad[0]] & slices[quad[1]]) & (slices[quad[2]] & slices[quad[3]]);
  }

  /// Returns those of `lanes` that have reached every region of this colour.
  [[nodiscard]] GRIDBOX_HOT L holding_all(int color, const L& lanes) const {
    const L* const reach = reach_.data();
    const std::span<const RegionQuad> members = graph_->group(color).members;
    // The farthest regions rule out most lanes. A test after each later quad would seldom pay for
    // its unpredictable branch.
    L left = lanes & all_of(reach, members.front());
    if (!left.any()) return left;
    const int settled = settled_;
    GRIDBOX_SHORT_LOOP
    for (const RegionQuad& quad : members.subspan(1)) {
      if (quad.front() < settled) break;
      left &= all_of(reach, quad);
    }
    return left;
  }

  GRIDBOX_HOT void finish(int color, const L& lanes) {
    const RegionGraph::ColorGroup& group = graph_->group(color);
    const int settled = settled_;
    L* const reach = reach_.data();
    finished_[color] |= lanes;
    for (const auto [a, b, c, d] : group.neighbors) {
      reach[a] |= lanes;
      reach[b] |= lanes;
      reach[c] |= lanes;
      reach[d] |= lanes;
      if (d < settled) break;
    }
    horizon_ = std::max(horizon_, group.neighbors.front()[0] + 1);
  }

  /// Moves the start of the band past the regions that every lane in use has reached.
  GRIDBOX_HOT void settle() {
    const L in_use = in_use_;
    L* const reach = reach_.data();
    L* const spare = spare_.data();
    int region = settled_;
    const int horizon = horizon_;
    for (; region < horizon && !(in_use & ~reach[region]).any(); ++region) {
      reach[region] = spare[region] = ~L{};
    }
    settled_ = region;
  }

  /// Sets the regions `first` to `last` - 1, which are outside the band.
  GRIDBOX_HOT void fill(int first, int last, L lanes) {
    L* const reach = reach_.data();
    L* const spare = spare_.data();
    GRIDBOX_SHORT_LOOP
    for (int region = first; region < last; ++region) reach[region] = spare[region] = lanes;
  }

  const RegionGraph* graph_;
  std::vector<L> reach_;
  std::vector<L> spare_;  ///< Equal to `reach_` outside the band.
  L in_use_;
  ByColor finished_;
  ByColor reached_;
  int settled_ = 0;
  int horizon_ = 0;
};

}  // namespace gridbox::spill::solver
