#pragma once

#include <span>
#include <vector>

#include "spill/solver/region_graph.hpp"

namespace gridbox::spill::solver {

/// The subgraph of the regions that some state of a block has not reached yet, near the end of the
/// search.
///
/// Each such region has a **slot**, its index here. Slots are grouped by colour, with the farthest
/// region first. The first slots, one for each colour, stand for the regions that all states have
/// reached.
class EndgameGraph {
public:
  using SlotIndex = Region;
  using RegionQuad = RegionGraph::RegionQuad;

  struct ColorGroup {
    int first = 0;  ///< Its slots are `first` to `last` - 1.
    int last = 0;
    std::vector<SlotIndex> neighbors;  ///< The slots that touch the colour.
  };

  explicit EndgameGraph(const RegionGraph& graph) : graph_(&graph) {}

  /// Builds the subgraph of the regions in `lacking`, which must be in ascending order.
  void build(std::span<const Region> lacking);

  [[nodiscard]] int colors() const { return graph_->colors(); }
  [[nodiscard]] int slots() const { return static_cast<int>(regions_.size()); }
  [[nodiscard]] Region region(int slot) const { return regions_[slot]; }
  [[nodiscard]] const ColorGroup& group(int color) const { return groups_[color]; }

  /// The adjacency lists, as in `RegionGraph`, but with slots in place of regions.
  [[nodiscard]] std::span<const RegionQuad> quads() const { return quads_; }
  [[nodiscard]] std::span<const RegionGraph::OverflowNeighbors> extra_quads() const {
    return extras_;
  }

private:
  void assign_slots(std::span<const Region> lacking);
  [[nodiscard]] RegionQuad in_slots(const RegionQuad& regions) const;

  const RegionGraph* graph_;
  std::vector<SlotIndex> slot_of_;  ///< Indexed by region.
  std::vector<Region> regions_;     ///< Indexed by slot.
  std::vector<ColorGroup> groups_;
  std::vector<RegionQuad> quads_;
  std::vector<RegionGraph::OverflowNeighbors> extras_;
};

}  // namespace gridbox::spill::solver
