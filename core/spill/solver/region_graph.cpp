#include "spill/solver/region_graph.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "spill/solver/lanes.hpp"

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

/// Appends to a list of quads, which stays padded with the last region.
void append(std::vector<RegionGraph::Quad>& quads, int& count, Region region) {
  const int place = count++ % 4;
  if (place == 0) quads.emplace_back();
  std::fill(quads.back().begin() + place, quads.back().end(), region);
}

}  // namespace

RegionGraph::RegionGraph(const Board& board) {
  Patches patches(board);
  patches.region_at(board.start_cell());

  std::vector<int> last_seen_from(board.cells.size(), -1);
  std::vector<Region> neighbors;
  std::vector<std::uint64_t> touching;
  for (int region = 0; region < patches.count(); ++region) {
    neighbors.clear();
    last_seen_from[region] = region;
    std::uint64_t colors = 0;
    for (const int cell : patches.cells(region)) {
      board.for_each_neighbor(cell, [&](int next_cell) {
        const Region neighbor = patches.region_at(next_cell);
        if (last_seen_from[neighbor] != region) neighbors.push_back(neighbor);
        last_seen_from[neighbor] = region;
        colors |= std::uint64_t{1} << board.cells[next_cell];
      });
    }
    colors_.push_back(board.cells[patches.cells(region).front()]);
    touching.push_back(colors & ~(std::uint64_t{1} << colors_.back()));
    add_neighbors(static_cast<Region>(region), neighbors);
    horizons_.push_back(patches.count());
    found_from_.resize(patches.count(), region);
  }
  found_from_.push_back(size());
  group_by_color(touching);
}

void RegionGraph::add_neighbors(Region region, std::span<const Region> neighbors) {
  for (std::size_t first = 0; first == 0 || first < neighbors.size(); first += 4) {
    Quad quad;
    for (std::size_t i = 0; i < 4; ++i)
      quad[i] = first + i < neighbors.size() ? neighbors[first + i] : region;
    if (first == 0) {
      quads_.push_back(quad);
    } else {
      extras_.push_back({region, quad});
    }
  }
  first_extra_.push_back(static_cast<int>(extras_.size()));
}

/// Also renumbers the colours, which until now are the board's.
void RegionGraph::group_by_color(std::span<const std::uint64_t> touching) {
  groups_.resize(kMaxColors);
  std::array<int, kMaxColors> members{};
  std::array<int, kMaxColors> neighbors{};
  for (int index = size() - 1; index >= 0; --index) {
    const auto region = static_cast<Region>(index);
    const Color own = colors_[region];
    if (members[own] == 0) first_finish_ = region;
    groups_[own].on_board = own;
    append(groups_[own].members, members[own], region);
    for (const int other : SetBits{touching[region]})
      append(groups_[other].neighbors, neighbors[other], region);
  }
  std::erase_if(groups_, [](const ColorGroup& group) { return group.members.empty(); });

  std::array<Color, kMaxColors> renumbered{};
  for (int number = 0; number < colors(); ++number)
    renumbered[groups_[number].on_board] = static_cast<Color>(number);
  for (Color& own : colors_) own = renumbered[own];
}

}  // namespace gridbox::spill::solver
