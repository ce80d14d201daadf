#include "spill/solver/components.hpp"

#include <algorithm>

namespace gridbox::spill::solver {
namespace {

constexpr Color kNoColor = 0xff;

}  // namespace

ConnectedComponents::ConnectedComponents(const Board& board)
    : steps_{-(board.width + 1), -1, 1, board.width + 1},
      colors_((board.width + 1) * (board.height + 2), kNoColor),
      cells_(board.cells.size() + 1) {
  // One column of padding serves as the right edge of each row and the left edge of the next.
  const auto padded = [&board](int cell) { return cell + (cell / board.width) + board.width + 1; };
  for (int first = 0; first < board.size(); first += board.width) {
    std::copy_n(&board.cells[first], board.width, &colors_[padded(first)]);
  }
  std::vector<Color> unvisited = colors_;
  first_cell_.reserve(board.cells.size() + 1);
  for (int cell = 0; cell < std::ssize(unvisited); ++cell) {
    if (unvisited[cell] != kNoColor) add_component(cell, unvisited);
  }

  component_at_.assign(colors_.size(), border());
  for (int component = 0, i = 0; i < board.size(); ++i) {
    component += i == first_cell_[component + 1] ? 1 : 0;
    component_at_[cells_[i]] = component;
  }
  start_ = component_at_[padded(board.start_cell())];
}

void ConnectedComponents::add_component(int first_cell, std::vector<Color>& unvisited) {
  const Color color = colors_[first_cell];
  int end = first_cell_.back();
  cells_[end++] = first_cell;
  unvisited[first_cell] = kNoColor;
  for (int next = first_cell_.back(); next < end; ++next) {
    const int from = cells_[next];
    for (const int step : steps_) {
      const int joins = unvisited[from + step] == color ? 1 : 0;
      unvisited[from + step] |= joins * kNoColor;
      cells_[end] = from + step;
      end += joins;
    }
  }
  first_cell_.push_back(end);
}

}  // namespace gridbox::spill::solver
