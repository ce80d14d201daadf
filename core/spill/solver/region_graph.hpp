#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "spill/rules/board.hpp"
#include "spill/solver/components.hpp"

namespace gridbox::spill::solver {

/// The index of a region, which is a connected area of one colour.
using Region = std::uint16_t;

/// A board with each connected area of one colour merged into a region.
///
/// Regions are numbered breadth first from the start, which is region 0. So the edge of a flood
/// lies in a narrow range of numbers, and the search can skip what is before and after it. Colours
/// are numbered from 0 without gaps.
class RegionGraph {
public:
  /// Four regions. Lists are stored in fours, padded with repeats, so that loops branch less often.
  using RegionQuad = std::array<Region, 4>;

  /// Neighbours that did not fit in a region's own quad.
  struct OverflowNeighbors {
    Region region;
    RegionQuad neighbors;
  };

  /// The regions of one colour, and all that touch them. Both lists are in descending order.
  struct ColorGroup {
    Color on_board = 0;
    std::span<const RegionQuad> members;
    std::span<const RegionQuad> neighbors;
  };

  /// The board must have two colours or more.
  explicit RegionGraph(const Board& board);
  RegionGraph(const RegionGraph&) = delete;
  RegionGraph& operator=(const RegionGraph&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(colors_.size()); }
  [[nodiscard]] int colors() const { return static_cast<int>(groups_.size()); }
  [[nodiscard]] int color(int region) const { return colors_[region]; }
  [[nodiscard]] std::span<const Color> region_colors() const { return colors_; }
  [[nodiscard]] const ColorGroup& group(int color) const { return groups_[color]; }

  /// Each region's first four neighbours.
  [[nodiscard]] std::span<const RegionQuad> quads() const { return quads_; }

  /// The other neighbours of the regions `first` to `last` - 1.
  [[nodiscard]] std::span<const OverflowNeighbors> extra_quads(int first, int last) const {
    return {extras_.data() + first_extra_[first], extras_.data() + first_extra_[last]};
  }

  /// Returns a bit mask of the colours of a region's neighbours.
  [[nodiscard]] std::uint64_t colors_beside(int region) const { return touching_[region]; }

  /// Returns one more than the highest index among the first `count` regions and their neighbours.
  [[nodiscard]] int horizon_after(int count) const { return horizons_[count]; }

  /// Returns the lowest index among the regions from `first` on and their neighbours.
  [[nodiscard]] int first_neighbor_from(int first) const { return found_from_[first]; }

  /// The colours, in the order of their last regions. A flood tends to eliminate them in this
  /// order.
  [[nodiscard]] std::span<const Color> finishing_order() const { return finishing_order_; }

  /// Returns the lowest index of a region that is the last of its colour. No colour can be
  /// eliminated until the flood has reached this region or a later one.
  [[nodiscard]] int first_finish() const { return first_finish_; }

private:
  std::vector<int> search_breadth_first(ConnectedComponents& components);
  void renumber_neighbors(std::span<const Region> region_of);
  void find_first_neighbors();
  void group_by_color();
  void find_finishing_order();

  std::vector<Color> colors_;
  std::vector<std::uint64_t> touching_;
  std::vector<RegionQuad> quads_;
  std::vector<OverflowNeighbors> extras_;
  std::vector<int> first_extra_;
  std::vector<int> horizons_;
  std::vector<int> found_from_;
  std::vector<ColorGroup> groups_;
  std::vector<RegionQuad> lists_;  ///< Holds the lists of all groups.
  std::vector<Color> finishing_order_;
  int first_finish_ = 0;
};

}  // namespace gridbox::spill::solver
