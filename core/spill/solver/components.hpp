#pragma once

#include <array>
#include <vector>

#include "spill/rules/board.hpp"

namespace gridbox::spill::solver {

/// A board's connected components of one colour. The board is padded with a border, so that every
/// cell has four neighbours and no loop needs a bounds check.
class ConnectedComponents {
public:
  explicit ConnectedComponents(const Board& board);

  [[nodiscard]] int count() const { return static_cast<int>(first_cell_.size()) - 1; }
  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] Color color(int component) const { return colors_[cells_[first_cell_[component]]]; }

  /// Returns the index of the padding, which counts as one extra component.
  [[nodiscard]] int border() const { return count(); }

  /// Visits the component next to each side of each of this component's cells. That includes
  /// repeats, the component itself and the padding.
  void for_each_touching(int component, const auto& visit) const {
    for (int i = first_cell_[component]; i < first_cell_[component + 1]; ++i) {
      for (const int step : steps_) visit(component_at_[cells_[i] + step]);
    }
  }

private:
  void add_component(int first_cell, std::vector<Color>& unvisited);

  std::array<int, 4> steps_;
  std::vector<Color> colors_;
  std::vector<int> component_at_;
  std::vector<int> cells_;  ///< Grouped by component.
  std::vector<int> first_cell_{0};
  int start_ = 0;
};

}  // namespace gridbox::spill::solver
