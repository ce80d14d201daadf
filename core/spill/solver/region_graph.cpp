#include "spill/solver/region_graph.hpp"

#include <algorithm>
#include <cstddef>

namespace gridbox::spill::solver {
namespace {

/// Numbers a board's patches in the order in which they are first asked for.
class Patches {
public:
  explicit Patches(const Board& board) : board_(&board), region_of_(board.cells.size(), kUnseen) {
    cells_.reserve(board.cells.size());
  }

  [[nodiscard]] int count() const { return static_cast<int>(first_cell_.size()) - 1; }

  /// Stays valid while more patches are found, since `cells_` never reallocates.
  [[nodiscard]] std::span<const int> cells(int region) const {
    return {cells_.data() + first_cell_[region], cells_.data() + first_cell_[region + 1]};
  }

  Region region_at(int cell) {
    if (region_of_[cell] == kUnseen) add_patch(cell);
    return region_of_[cell];
  }

private:
  static constexpr Region kUnseen = 0xffff;

  void add_patch(int first_cell) {
    const auto add = [&](int cell) {
      if (region_of_[cell] != kUnseen || board_->cells[cell] != board_->cells[first_cell]) return;
      region_of_[cell] = static_cast<Region>(count());
      cells_.push_back(cell);
    };
    std::size_t next = cells_.size();
    add(first_cell);
    while (next < cells_.size()) board_->for_each_neighbor(cells_[next++], add);
    first_cell_.push_back(cells_.size());
  }

  const Board* board_;
  std::vector<Region> region_of_;
  std::vector<int> cells_;
  std::vector<std::size_t> first_cell_{0};
};

}  // namespace

RegionGraph::RegionGraph(const Board& board) {
  Patches patches(board);
  patches.region_at(board.start_cell());

  std::vector<int> last_seen_from(board.cells.size(), -1);
  std::vector<Region> neighbors;
  for (int region = 0; region < patches.count(); ++region) {
    neighbors.clear();
    last_seen_from[region] = region;
    for (const int cell : patches.cells(region)) {
      board.for_each_neighbor(cell, [&](int next_cell) {
        const Region neighbor = patches.region_at(next_cell);
        if (last_seen_from[neighbor] != region) neighbors.push_back(neighbor);
        last_seen_from[neighbor] = region;
      });
    }
    add_region(board.cells[patches.cells(region).front()], neighbors);
    horizons_.push_back(patches.count());
  }
  group_by_color();
}

void RegionGraph::add_region(Color color, std::span<const Region> neighbors) {
  const auto self = static_cast<Region>(size());
  for (std::size_t i = 0; i < neighbors.size(); ++i) {
    if (i % 4 == 0) quads_.push_back({self, self, self, self});
    quads_.back()[i % 4] = neighbors[i];
  }
  first_quad_.push_back(static_cast<int>(quads_.size()));
  colors_.push_back(color);
}

void RegionGraph::group_by_color() {
  groups_.resize(kMaxColors);
  for (int index = size() - 1; index >= 0; --index) {
    const auto region = static_cast<Region>(index);
    groups_[color(region)].color = color(region);
    groups_[color(region)].members.push_back(region);
    for (const Quad& quad : neighbors(region)) {
      for (const Region neighbor : quad) {
        std::vector<Region>& touching = groups_[color(neighbor)].neighbors;
        const bool listed = !touching.empty() && touching.back() == region;
        if (neighbor != region && !listed) touching.push_back(region);
      }
    }
  }
  std::erase_if(groups_, [](const ColorGroup& group) { return group.members.empty(); });
}

}  // namespace gridbox::spill::solver
