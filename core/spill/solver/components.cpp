#include "spill/solver/components.hpp"

#include <algorithm>

namespace gridbox::spill::solver {
namespace {

constexpr Color kNoColor = 0xff;

}  // namespace

ConnectedComponents::ConnectedComponents(const Board& board)
    : steps_{-(board.width + 1), -1, 1, board.width + 1},
      colors_((board.width + 1) * (board.height + 2), kNoColor),
      component_at_(colors_.size(), kBorder),
      seen_by_(colors_.size(), kBorder),
      queue_(board.cells.size() + 1) {
  // One column of padding serves as the right edge of each row and the left edge of the next.
  const auto padded = [&board](int cell) { return cell + (cell / board.width) + board.width + 1; };
  for (int row = 0; row < board.size(); row += board.width) {
    const int first = padded(row);
    std::copy_n(&board.cells[row], board.width, &colors_[first]);
    for (int cell = first, last = first + board.width; cell < last; ++cell) {
      join_to_earlier_cells(cell);
    }
  }
  // A cell's parent comes before it, and so already points at the root.
  int roots = 0;
  for (int cell = kBorder + 1; cell < padded_size(); ++cell) {
    roots += component_at_[cell] == cell ? 1 : 0;
    component_at_[cell] = component_at_[component_at_[cell]];
  }
  count_ = roots;
  start_ = component_at_[padded(board.start_cell())];
}

/// A step of union-find. Each cell points at an earlier one of its component, or else at itself.
void ConnectedComponents::join_to_earlier_cells(int cell) {
  const int stride = steps_.back();
  const int left = colors_[cell] == colors_[cell - 1] ? 1 : 0;
  const int up = colors_[cell] == colors_[cell - stride] ? 1 : 0;
  component_at_[cell] = cell - std::max(left, up * stride);
  if (left + up == 2) {
    const int a = find_root(cell - 1);
    const int b = find_root(cell - stride);
    component_at_[cell] = component_at_[std::max(a, b)] = std::min(a, b);
  }
}

int ConnectedComponents::find_root(int cell) const {
  // Most paths are this short, so the loop seldom runs and its branch is predictable.
  cell = component_at_[component_at_[cell]];
  while (component_at_[cell] != cell) cell = component_at_[cell];
  return cell;
}

}  // namespace gridbox::spill::solver
