#pragma once

#include <span>
#include <vector>

#include "spill/solver/region_graph.hpp"

namespace gridbox::spill::solver {

/// The few regions that a block of states still lacks near the end, as a graph of their own.
///
/// Each has a **slot**, and those of one colour are together, the farthest first. Before them is
/// one slot for each colour, which stands for all its regions that every state has in reach.
class EndgameGraph {
public:
  using Slot = Region;
  using Quad = RegionGraph::Quad;

  struct ColorGroup {
    int first = 0;  ///< Its slots are `first` to `last` - 1.
    int last = 0;
    std::vector<Slot> neighbors;  ///< The slots that touch the colour.
  };

  explicit EndgameGraph(const RegionGraph& graph) : graph_(&graph) {}

  /// `lacking` is in ascending order.
  void build(std::span<const Region> lacking);

  [[nodiscard]] int colors() const { return graph_->colors(); }
  [[nodiscard]] int slots() const { return static_cast<int>(regions_.size()); }
  [[nodiscard]] Region region(int slot) const { return regions_[slot]; }
  [[nodiscard]] const ColorGroup& group(int color) const { return groups_[color]; }

  /// As in `RegionGraph`, but in slots.
  [[nodiscard]] std::span<const Quad> quads() const { return quads_; }
  [[nodiscard]] std::span<const RegionGraph::ExtraQuad> extra_quads() const { return extras_; }

private:
  void assign_slots(std::span<const Region> lacking);
  [[nodiscard]] Quad in_slots(const Quad& regions) const;

  const RegionGraph* graph_;
  std::vector<Slot> slot_of_;    ///< By region.
  std::vector<Region> regions_;  ///< By slot.
  std::vector<ColorGroup> groups_;
  std::vector<Quad> quads_;
  std::vector<RegionGraph::ExtraQuad> extras_;
};

}  // namespace gridbox::spill::solver
