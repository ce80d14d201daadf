#include "spill/solver/patches.hpp"

#include <algorithm>

namespace gridbox::spill::solver {
namespace {

constexpr Color kNoColor = 0xff;

}  // namespace

Patches::Patches(const Board& board)
    : steps_{-(board.width + 1), -1, 1, board.width + 1},
      colors_((board.width + 1) * (board.height + 2), kNoColor),
      cells_(board.cells.size() + 1) {
  // One column of frame is both the right edge of a row and the left edge of the next.
  const auto framed = [&board](int cell) { return cell + (cell / board.width) + board.width + 1; };
  for (int first = 0; first < board.size(); first += board.width) {
    std::copy_n(&board.cells[first], board.width, &colors_[framed(first)]);
  }
  std::vector<Color> unclaimed = colors_;
  first_cell_.reserve(board.cells.size() + 1);
  for (int cell = 0; cell < std::ssize(unclaimed); ++cell) {
    if (unclaimed[cell] != kNoColor) add_patch(cell, unclaimed);
  }

  patch_at_.assign(colors_.size(), frame());
  for (int patch = 0, i = 0; i < board.size(); ++i) {
    patch += i == first_cell_[patch + 1] ? 1 : 0;
    patch_at_[cells_[i]] = patch;
  }
  start_ = patch_at_[framed(board.start_cell())];
}

void Patches::add_patch(int first_cell, std::vector<Color>& unclaimed) {
  const Color color = colors_[first_cell];
  int end = first_cell_.back();
  cells_[end++] = first_cell;
  unclaimed[first_cell] = kNoColor;
  for (int next = first_cell_.back(); next < end; ++next) {
    const int from = cells_[next];
    for (const int step : steps_) {
      const int joins = unclaimed[from + step] == color ? 1 : 0;
      unclaimed[from + step] |= joins * kNoColor;
      cells_[end] = from + step;
      end += joins;
    }
  }
  first_cell_.push_back(end);
}

}  // namespace gridbox::spill::solver
