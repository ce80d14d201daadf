#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "spill/solver/region_graph.hpp"
#include "spill/solver/slices.hpp"

namespace gridbox::spill::solver {

/// Plays moves on a whole block of states at once.
///
/// Regions before `settled_` are in every lane's reach and those from `horizon_` on are in none,
/// so a move works only on the band between them.
template <class L>
class SlicedFlood {
public:
  /// For each colour, the lanes that play it.
  using Choices = std::array<L, kMaxColors>;

  explicit SlicedFlood(const RegionGraph& graph)
      : graph_(&graph),
        reach_(graph.size()),
        spare_(graph.size()),
        finished_colors_(graph.groups().size()) {}

  [[nodiscard]] GRIDBOX_HOT const Slices<L>& reach() const { return reach_; }

  GRIDBOX_HOT void load(const Slices<L>::Sources& sources) {
    reach_.load(sources);
    for (L& lanes : finished_colors_) lanes = {};
    settled_ = 0;
    horizon_ = graph_->size();
    while (!reach_[horizon_ - 1].any()) spare_[--horizon_] = {};
    settle();
  }

  /// Plays one colour in each lane. Returns the lanes in which the reach grew.
  GRIDBOX_HOT L play(const Choices& choices) {
    horizon_ = graph_->horizon_after(horizon_);
    // A settled region spreads too, if its neighbour is not settled.
    for (int region = 0; region < horizon_; ++region) {
      spare_[region] = reach_[region] & choices[graph_->color(region)];
    }
    L grown;
    for (int region = settled_; region < horizon_; ++region) {
      const L touched = any_neighbor(spare_.data(), region);
      grown |= touched & ~reach_[region];
      reach_[region] |= touched;
    }
    for (int region = 0; region < settled_; ++region) spare_[region] = ~L{};
    return grown;
  }

  /// The relaxed move behind the lower bound.
  GRIDBOX_HOT void play_all_colors() {
    const int horizon = horizon_ = graph_->horizon_after(horizon_);
    const L* const before = reach_.data();
    L* const after = spare_.data();
    for (int region = settled_; region < horizon; ++region) {
      after[region] = before[region] | any_neighbor(before, region);
    }
    std::swap(reach_, spare_);
    settle();
  }

  /// Plays each colour that lies wholly in reach, until none is left. Returns the lanes in which
  /// that was every colour: their boards are flooded.
  GRIDBOX_HOT L play_free_moves() {
    const std::size_t colors = finished_colors_.size();
    for (std::size_t group = 0, idle = 0; idle < colors;) {
      idle = finish_color(group) ? 1 : idle + 1;
      if (++group == colors) group = 0;
    }
    L flooded = ~L{};
    for (const L& lanes : finished_colors_) flooded &= lanes;
    return flooded;
  }

private:
  [[nodiscard]] GRIDBOX_HOT L any_neighbor(const L* slices, int region) const {
    L lanes;
    for (const auto& [a, b, c, d] : graph_->neighbors(region)) {
      lanes |= (slices[a] | slices[b]) | (slices[c] | slices[d]);
    }
    return lanes;
  }

  /// Plays a colour in the lanes where it has just become free. Returns whether there were any.
  GRIDBOX_HOT bool finish_color(std::size_t index) {
    const RegionGraph::ColorGroup& group = graph_->groups()[index];
    const int settled = settled_;
    L* const reach = reach_.data();

    L free = ~finished_colors_[index];
    for (const Region member : group.members) {
      if (member < settled) break;
      free &= reach[member];
      if (!free.any()) return false;
    }
    if (!free.any()) return false;

    finished_colors_[index] |= free;
    for (const Region neighbor : group.neighbors) {
      if (neighbor < settled) break;
      reach[neighbor] |= free;
    }
    horizon_ = std::max(horizon_, group.neighbors.front() + 1);
    return true;
  }

  GRIDBOX_HOT void settle() {
    while (settled_ < horizon_ && reach_[settled_].all()) spare_[settled_++] = ~L{};
  }

  const RegionGraph* graph_;
  Slices<L> reach_;
  Slices<L> spare_;  ///< Equal to `reach_` outside the band.
  std::vector<L> finished_colors_;
  int settled_ = 0;
  int horizon_ = 0;
};

}  // namespace gridbox::spill::solver
