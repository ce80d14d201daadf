#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "spill/board.hpp"

namespace gridbox::spill::solver {

using Region = std::uint16_t;

/// A board with each patch of one colour merged into a region.
///
/// Regions are numbered breadth first from the start, which is region 0. So the edge of a flood
/// lies in a narrow range of numbers, and the search can skip what is before and after it.
class RegionGraph {
public:
  /// Neighbours come in fours, padded with the region itself, for loops that rarely branch.
  using Quad = std::array<Region, 4>;

  /// The regions of one colour, and all that touch them. Both lists run from far to near.
  struct ColorGroup {
    Color color = 0;
    std::vector<Region> members;
    std::vector<Region> neighbors;
  };

  explicit RegionGraph(const Board& board);

  [[nodiscard]] int size() const { return static_cast<int>(colors_.size()); }
  [[nodiscard]] Color color(int region) const { return colors_[region]; }

  /// A group for each colour on the board.
  [[nodiscard]] std::span<const ColorGroup> groups() const { return groups_; }

  [[nodiscard]] std::span<const Quad> neighbors(int region) const {
    return {quads_.data() + first_quad_[region], quads_.data() + first_quad_[region + 1]};
  }

  /// One past the highest region that is, or touches, one of the first `count` regions.
  [[nodiscard]] int horizon_after(int count) const { return horizons_[count]; }

private:
  void add_region(Color color, std::span<const Region> neighbors);
  void group_by_color();

  std::vector<Color> colors_;
  std::vector<Quad> quads_;
  std::vector<int> first_quad_{0};
  std::vector<int> horizons_{0};
  std::vector<ColorGroup> groups_;
};

}  // namespace gridbox::spill::solver
