#pragma once

#include <array>
#include <vector>

#include "spill/board.hpp"

namespace gridbox::spill::solver {

/// A board's patches of one colour. It lays the board in a frame, so that each cell has four
/// neighbours and no loop need ask where the edge is.
class Patches {
public:
  explicit Patches(const Board& board);

  [[nodiscard]] int count() const { return static_cast<int>(first_cell_.size()) - 1; }
  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] Color color(int patch) const { return colors_[cells_[first_cell_[patch]]]; }

  /// What lies beyond the edge, numbered as one more patch.
  [[nodiscard]] int frame() const { return count(); }

  /// Visits the patch on each side of each of a patch's cells: others, itself and the frame.
  void for_each_touching(int patch, const auto& visit) const {
    for (int i = first_cell_[patch]; i < first_cell_[patch + 1]; ++i) {
      for (const int step : steps_) visit(patch_at_[cells_[i] + step]);
    }
  }

private:
  void add_patch(int first_cell, std::vector<Color>& unclaimed);

  std::array<int, 4> steps_;
  std::vector<Color> colors_;
  std::vector<int> patch_at_;
  std::vector<int> cells_;  ///< Patch by patch.
  std::vector<int> first_cell_{0};
  int start_ = 0;
};

}  // namespace gridbox::spill::solver
