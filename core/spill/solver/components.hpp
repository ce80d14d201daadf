#pragma once

#include <array>
#include <utility>
#include <vector>

#include "spill/rules/board.hpp"

namespace gridbox::spill::solver {

/// A board's connected components of one colour. The board is padded with a border, so that every
/// cell has four neighbours and no loop needs a bounds check. A component is known by the index of
/// its first cell in the padded board.
class ConnectedComponents {
public:
  /// The padding, which counts as one extra component.
  static constexpr int kBorder = 0;

  explicit ConnectedComponents(const Board& board);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] Color color(int component) const { return colors_[component]; }

  /// Every component's index is below this.
  [[nodiscard]] int padded_size() const { return static_cast<int>(colors_.size()); }

  /// Visits the component next to each side of each of this component's cells, breadth first. That
  /// includes repeats, the component itself and the padding. Call it only once for each component.
  void for_each_touching(int component, const auto& visit) {
    const std::array<int, 4> steps = steps_;
    queue_[0] = component;
    seen_by_[component] = component;
    for (int next = 0, end = 1; next < end; ++next) {
      const int from = queue_[next];
      for (const int step : steps) {
        const int other = component_at_[from + step];
        const int last = std::exchange(seen_by_[from + step], component);
        // Branchless: always store, and advance only for a new cell of this component.
        queue_[end] = from + step;
        end += static_cast<int>(other == component) & static_cast<int>(last != component);
        visit(other);
      }
    }
  }

private:
  void join_to_earlier_cells(int cell);
  [[nodiscard]] int find_root(int cell) const;

  std::array<int, 4> steps_;
  std::vector<Color> colors_;
  std::vector<int> component_at_;
  // For `for_each_touching`: the last component that looked at each cell, and its queue of cells.
  std::vector<int> seen_by_;
  std::vector<int> queue_;
  int count_ = 0;
  int start_ = 0;
};

}  // namespace gridbox::spill::solver
