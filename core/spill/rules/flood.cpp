#include "spill/rules/flood.hpp"

#include <cstddef>

namespace gridbox::spill {

Flood::Flood(const Board& board, std::span<const Color> moves)
    : board_(&board), cell_states_(board.cells.size(), CellState::Beyond) {
  for (const Color color : board.cells) ++remaining_[color];
  add_patch_to_border(board.start_cell());
  play(board.cells[board.start_cell()]);
  for (const Color move : moves) play(move);
}

void Flood::play(Color color) {
  color_ = color;
  owned_ += gain_[color];
  remaining_[color] -= gain_[color];
  gain_[color] = 0;

  // The loop appends to the border, but never a cell of this colour, because a patch of one colour
  // is always added whole.
  const std::size_t old_border = border_.size();
  for (std::size_t i = 0; i < old_border; ++i) {
    const int cell = border_[i];
    if (board_->cells[cell] != color) continue;
    cell_states_[cell] = CellState::Owned;
    board_->for_each_neighbor(cell, [this](int neighbor) {
      if (cell_states_[neighbor] == CellState::Beyond) add_patch_to_border(neighbor);
    });
  }
  std::erase_if(border_, [this](int cell) { return owns(cell); });
}

Flood Flood::after(Color color) const {
  Flood next = *this;
  next.play(color);
  return next;
}

void Flood::add_patch_to_border(int first_cell) {
  const Color color = board_->cells[first_cell];
  const auto add = [&](int cell) {
    if (cell_states_[cell] != CellState::Beyond || board_->cells[cell] != color) return;
    cell_states_[cell] = CellState::Border;
    border_.push_back(cell);
    ++gain_[color];
  };
  std::size_t next = border_.size();
  add(first_cell);
  while (next < border_.size()) board_->for_each_neighbor(border_[next++], add);
}

std::optional<Color> Flood::finishable_color() const {
  for (Color color = 0; color < kMaxColors; ++color) {
    if (remaining_[color] > 0 && gain_[color] == remaining_[color]) return color;
  }
  return std::nullopt;
}

Board Flood::snapshot() const {
  Board now = *board_;
  for (int cell = 0; cell < now.size(); ++cell) {
    if (owns(cell)) now.cells[cell] = color_;
  }
  return now;
}

}  // namespace gridbox::spill
