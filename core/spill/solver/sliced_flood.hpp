#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "spill/solver/bit_matrix.hpp"
#include "spill/solver/region_graph.hpp"

namespace gridbox::spill::solver {

/// Plays moves on a whole block of states at once. It is bit-sliced: each region has one SIMD
/// vector, with a bit (a lane) for each state that has reached the region.
///
/// Every state has reached the regions before `settled_`, and none has reached those from
/// `horizon_` on. So a move only needs to process the band of regions between the two.
template <class L>
class BitSlicedFlood {
public:
  /// A set of lanes for each colour.
  using ByColor = std::array<L, kMaxColors>;

  explicit BitSlicedFlood(const RegionGraph& graph)
      : graph_(&graph), reach_(words_for(graph.size()) * kWordBits), spare_(reach_.size()) {}

  /// Returns one lane mask for each region, padded with empty masks to a multiple of 64.
  [[nodiscard]] GRIDBOX_HOT std::span<const L> reach() const { return reach_; }

  /// The half-open range of the reach's words that overlap the band.
  [[nodiscard]] GRIDBOX_HOT std::pair<int, int> band_words() const {
    return {settled_ / kWordBits, words_for(horizon_)};
  }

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

  /// Loads a block of states, whose free moves must already have been played.
  GRIDBOX_HOT void load(std::span<const Word* const> sources) {
    for (int word = 0; word < words_for(graph_->size()); ++word) {
      BitMatrix<L>::load(sources, word, &reach_[word * kWordBits]);
    }
    settled_ = 0;
    horizon_ = graph_->size();
    while (!reach_[horizon_ - 1].any()) spare_[--horizon_] = {};
    settle();
    for (int color = 0; color < graph_->colors(); ++color) {
      finished_[color] = holding_all(color, ~L{});
    }
  }

  /// Plays one colour in each lane.
  GRIDBOX_HOT void play(const ByColor& choices) {
    const int horizon = horizon_ = graph_->horizon_after(horizon_);
    const int settled = settled_;
    L* const reach = reach_.data();
    L* const spreading = spare_.data();
    // The flood also spreads from regions before the band, if they have a neighbour inside it.
    const int first = graph_->first_neighbor_from(settled);
    for (int region = first; region < horizon; ++region) {
      spreading[region] = reach[region] & choices[graph_->color(region)];
    }
    std::fill_n(reached_.begin(), graph_->colors(), L{});
    const auto spread = [&](int region, const RegionGraph::RegionQuad& from) GRIDBOX_HOT_LAMBDA {
      const L added = any_of(spreading, from) & ~reach[region];
      reached_[graph_->color(region)] |= added;
      reach[region] |= added;
    };
    for (int region = settled; region < horizon; ++region) spread(region, graph_->quads()[region]);
    for (const auto& [region, from] : graph_->extra_quads(settled, horizon)) spread(region, from);
    std::fill(spreading + first, spreading + settled, ~L{});
  }

  /// Plays every colour at once: the relaxation that gives the lower bound.
  GRIDBOX_HOT void play_all_colors() {
    const int horizon = horizon_ = graph_->horizon_after(horizon_);
    const L* const before = reach_.data();
    L* const after = spare_.data();
    const RegionGraph::RegionQuad* const quads = graph_->quads().data();
    for (int region = settled_; region < horizon; ++region) {
      after[region] = before[region] | any_of(before, quads[region]);
    }
    for (const auto& [region, from] : graph_->extra_quads(settled_, horizon)) {
      after[region] |= any_of(before, from);
    }
    std::swap(reach_, spare_);
    settle();
  }

  /// Repeatedly plays any colour whose regions have all been reached. Returns the lanes in which it
  /// played at least one.
  GRIDBOX_HOT L play_free_moves() {
    const int colors = graph_->colors();
    L played;
    if (horizon_ <= graph_->first_finish()) return played;
    for (int color = 0, idle = 0; idle < colors; color = color + 1 == colors ? 0 : color + 1) {
      const L free = holding_all(color, ~finished_[color]);
      ++idle;
      if (!free.any()) continue;
      finish(color, free);
      played |= free;
      idle = 1;
    }
    return played;
  }

  /// Returns the lanes whose board is completely flooded.
  [[nodiscard]] GRIDBOX_HOT L flooded() const {
    L lanes = ~L{};
    for (int color = 0; color < graph_->colors(); ++color) lanes &= finished_[color];
    return lanes;
  }

private:
  [[nodiscard]] GRIDBOX_HOT static L any_of(const L* slices, const RegionGraph::RegionQuad& quad) {
    return (slices[quad[0]] | slices[quad[1]]) | (slices[quad[2]] | slices[quad[3]]);
  }

  /// Returns those of `lanes` that have reached every region of this colour.
  [[nodiscard]] GRIDBOX_HOT L holding_all(int color, const L& lanes) const {
    const L* const reach = reach_.data();
    L left = lanes;
    for (const auto& [a, b, c, d] : graph_->group(color).members) {
      left &= (reach[a] & reach[b]) & (reach[c] & reach[d]);
      if (d < settled_ || !left.any()) break;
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

  GRIDBOX_HOT void settle() {
    int settled = settled_;
    while (settled < horizon_ && reach_[settled].all()) spare_[settled++] = ~L{};
    settled_ = settled;
  }

  const RegionGraph* graph_;
  std::vector<L> reach_;
  std::vector<L> spare_;  ///< Equal to `reach_` outside the band.
  ByColor finished_;
  ByColor reached_;
  int settled_ = 0;
  int horizon_ = 0;
};

}  // namespace gridbox::spill::solver
