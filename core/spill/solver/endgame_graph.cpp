#include "spill/solver/endgame_graph.hpp"

#include <ranges>

#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {

void EndgameGraph::build(std::span<const Region> lacking) {
  assign_slots(lacking);
  quads_.resize(slots());
  extras_.clear();
  for (int index = colors(); index < slots(); ++index) {
    const auto slot = static_cast<SlotIndex>(index);
    const Region region = regions_[slot];
    quads_[slot] = in_slots(graph_->quads()[region]);
    for (const auto& extra : graph_->extra_quads(region, region + 1)) {
      extras_.push_back({.region = slot, .neighbors = in_slots(extra.neighbors)});
    }
    for (const int color : SetBits{graph_->colors_beside(region)}) {
      groups_[color].neighbors.push_back(slot);
    }
  }
}

/// Groups the regions by colour, with a counting sort.
void EndgameGraph::assign_slots(std::span<const Region> lacking) {
  slot_of_.resize(graph_->size());
  for (int region = 0; region < graph_->size(); ++region) {
    slot_of_[region] = static_cast<SlotIndex>(graph_->color(region));
  }
  regions_.resize(colors() + lacking.size());
  groups_.resize(colors());
  for (ColorGroup& group : groups_) {
    group.last = 0;
    group.neighbors.clear();
  }
  for (const Region region : lacking) ++groups_[graph_->color(region)].last;
  int next = colors();
  for (ColorGroup& group : groups_) {
    group.first = next;
    next += group.last;
    group.last = group.first;
  }
  for (const Region region : lacking | std::views::reverse) {
    const int slot = groups_[graph_->color(region)].last++;
    slot_of_[region] = static_cast<SlotIndex>(slot);
    regions_[slot] = region;
  }
}

EndgameGraph::RegionQuad EndgameGraph::in_slots(const RegionQuad& regions) const {
  return {slot_of_[regions[0]], slot_of_[regions[1]], slot_of_[regions[2]], slot_of_[regions[3]]};
}

}  // namespace gridbox::spill::solver
