#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "spill/solver/endgame_graph.hpp"
#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {

/// A pruning test for states near the end of the search, run on a block of states at once.
///
/// The lower bound assumes that each step plays all colours together. This test takes the bound's
/// last few steps, from the last one backwards, and works out which single colours could replace
/// each. Every step that it restricts makes the earlier ones harder. A state is pruned if some step
/// has no possible colour. `docs/solver.md` has the proof.
template <class L>
class EndgamePruner {
public:
  explicit EndgamePruner(const RegionGraph& graph) : graph_(graph) {}

  /// Returns those of `lanes` that might be flooded in `steps` paid moves. Their lower bounds must
  /// equal `steps`. `reach` must include all free moves, and its regions before `settled` count as
  /// reached.
  GRIDBOX_HOT L survivors(std::span<const L> reach, int settled, L lanes, int steps) {
    load(reach, settled, lanes, steps);
    for (int step = 1; step < steps; ++step) {
      play_unbarred(position(step - 1), position(step), step - 1);
      play_free_moves(position(step), lanes);
    }
    for (int step = steps - 1; step >= 0 && lanes.any(); --step) {
      L has_color;
      for (int color = 0; color < graph_.colors(); ++color) {
        const L floods = try_color(step, color, lanes, steps);
        barred(step, color) = ~floods;
        has_color |= floods;
      }
      lanes = has_color;
    }
    return lanes;
  }

private:
  /// Returns the bit-sliced position before a step. For each region's slot it holds the lanes that
  /// have not reached the region, and for each colour's slot the lanes in which that colour
  /// remains. Two more positions after the last step are scratch space.
  [[nodiscard]] GRIDBOX_HOT L* position(int index) { return &positions_[index * graph_.slots()]; }

  /// The lanes in which a colour cannot be the move of a step.
  [[nodiscard]] GRIDBOX_HOT L& barred(int step, int color) {
    return barred_[(step * graph_.colors()) + color];
  }

  GRIDBOX_HOT void load(std::span<const L> reach, int settled, const L& lanes, int steps) {
    lacking_.resize(reach.size());
    std::size_t count = 0;
    for (int region = settled; region < std::ssize(reach); ++region) {
      lacking_[count] = static_cast<Region>(region);
      count += (lanes & ~reach[region]).any() ? 1 : 0;
    }
    graph_.build(std::span(lacking_).first(count));

    barred_.assign(steps * graph_.colors(), L{});
    positions_.resize(std::max<std::size_t>(positions_.size(), (steps + 2) * graph_.slots()));
    idle_.resize(std::max<std::size_t>(idle_.size(), graph_.slots()));
    L* const first = position(0);
    for (int slot = graph_.colors(); slot < graph_.slots(); ++slot) {
      first[slot] = lanes & ~reach[graph_.region(slot)];
    }
    for (int color = 0; color < graph_.colors(); ++color) {
      first[color] = lanes & ~holding_all(first, color, lanes);
    }
  }

  /// Returns the lanes that get flooded if this step plays only `color`, and each later step plays
  /// all of its remaining colours.
  GRIDBOX_HOT L try_color(int step, int color, const L& lanes, int steps) {
    // Playing an eliminated colour would waste the step.
    const L playing = lanes & position(step)[color];
    if (!playing.any()) return playing;

    L* now = position(steps);
    L* next = position(steps + 1);
    play(position(step), now, color);
    L flooded = play_free_moves(now, playing);
    for (int later = step + 1; later < steps; ++later) {
      play_unbarred(now, next, later);
      flooded = play_free_moves(next, playing);
      std::swap(now, next);
    }
    return flooded;
  }

  GRIDBOX_HOT void play(const L* before, L* after, int color) {
    const auto& [first, last, neighbors] = graph_.group(color);
    L* const idle = idle_.data();
    for (int slot = 0, slots = graph_.slots(); slot < slots; ++slot) {
      after[slot] = before[slot];
      idle[slot] = ~L{};
    }
    idle[color] = {};
    for (int slot = first; slot < last; ++slot) idle[slot] = before[slot];
    for (const EndgameGraph::SlotIndex slot : neighbors) {
      after[slot] &= all_of(idle, graph_.quads()[slot]);
    }
    for (const auto& [slot, from] : graph_.extra_quads()) after[slot] &= all_of(idle, from);
  }

  /// Plays all the colours that are not barred from a step, at once.
  GRIDBOX_HOT void play_unbarred(const L* before, L* after, int step) {
    L* const idle = idle_.data();
    for (int color = 0; color < graph_.colors(); ++color) {
      const L unplayed = idle[color] = barred(step, color);
      after[color] = before[color];
      for (int slot = graph_.group(color).first, last = graph_.group(color).last; slot < last;
           ++slot) {
        idle[slot] = before[slot] | unplayed;
      }
    }
    const EndgameGraph::RegionQuad* const quads = graph_.quads().data();
    for (int slot = graph_.colors(), last = graph_.slots(); slot < last; ++slot) {
      after[slot] = before[slot] & all_of(idle, quads[slot]);
    }
    for (const auto& [slot, from] : graph_.extra_quads()) after[slot] &= all_of(idle, from);
  }

  /// Plays every free move, and returns those of `lanes` that are then flooded.
  GRIDBOX_HOT L play_free_moves(L* now, const L& lanes) const {
    const int colors = graph_.colors();
    for (int color = 0, idle = 0; idle < colors; color = color + 1 == colors ? 0 : color + 1) {
      ++idle;
      const L free = holding_all(now, color, lanes & now[color]);
      if (!free.any()) continue;
      now[color] &= ~free;
      for (const EndgameGraph::SlotIndex slot : graph_.group(color).neighbors) now[slot] &= ~free;
      idle = 1;
    }
    L flooded = lanes;
    for (int color = 0; color < colors; ++color) flooded &= ~now[color];
    return flooded;
  }

  /// Returns those of `lanes` that have reached every region of this colour.
  [[nodiscard]] GRIDBOX_HOT L holding_all(const L* now, int color, L lanes) const {
    const int last = graph_.group(color).last;
    int slot = graph_.group(color).first;
    for (; slot + 4 <= last; slot += 4) {
      lanes &= ~((now[slot] | now[slot + 1]) | (now[slot + 2] | now[slot + 3]));
      if (!lanes.any()) return lanes;
    }
    for (; slot < last; ++slot) lanes &= ~now[slot];
    return lanes;
  }

  [[nodiscard]] GRIDBOX_HOT static L all_of(const L* slices, const EndgameGraph::RegionQuad& quad) {
    return (slices[quad[0]] & slices[quad[1]]) & (slices[quad[2]] & slices[quad[3]]);
  }

  EndgameGraph graph_;
  std::vector<Region> lacking_;
  std::vector<L> positions_;
  std::vector<L> barred_;
  std::vector<L> idle_;  ///< For each slot, the lanes in which the flood does not spread from it.
};

}  // namespace gridbox::spill::solver
