#include "spill/duel/position.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::spill::duel {

Result<Position> Position::start(Board board, int colors, Side to_move) {
  const int needed = std::max(kMinColors, std::ranges::max(board.cells) + 1);
  if (colors < needed) return fail(phrase("duel.refusal.tooFewColors", {{"least", needed}}));

  Position position(std::move(board), colors, to_move);
  if (position.color(Side::First) == position.color(Side::Second)) {
    return fail(phrase("duel.refusal.sameCorners"));
  }
  for (const Side side : {Side::First, Side::Second}) {
    position.take(side, std::array{position.corner(side)});
    position.take(side, position.patches_touching(side, position.color(side)));
  }
  return position;
}

Position::Position(Board board, int colors, Side to_move)
    : board_(std::move(board)), colors_(colors), to_move_(to_move), owners_(board_.cells.size()) {}

int Position::corner(Side side) const {
  return board_.cell_at(side == Side::First ? StartPosition::BottomLeft : StartPosition::TopRight);
}

bool Position::is_over() const {
  return idle_moves_ >= kMaxIdleMoves || area(Side::First) + area(Side::Second) == board_.size();
}

bool Position::can_pick(int color) const {
  return !is_over() && color >= 0 && color < colors_ && color != this->color(Side::First) &&
         color != this->color(Side::Second);
}

int Position::play(Color color) {
  const std::vector<int> taken = cells_taken_by(color);
  take(to_move_, taken);
  for (int cell = 0; cell < board_.size(); ++cell) {
    if (owners_[cell] == to_move_) board_.cells[cell] = color;
  }
  idle_moves_ = taken.empty() ? idle_moves_ + 1 : 0;
  to_move_ = other(to_move_);
  return static_cast<int>(taken.size());
}

Position Position::after(std::span<const Color> moves) const {
  Position next = *this;
  for (const Color color : moves) next.play(color);
  return next;
}

std::vector<int> Position::cells_taken_by(Color color) const {
  return patches_touching(to_move_, color);
}

std::vector<int> Position::patches_touching(Side side, Color color) const {
  std::vector<int> found;
  std::vector<bool> is_found(owners_.size());
  const auto add = [&](int cell) {
    if (is_found[cell] || owners_[cell] || board_.cells[cell] != color) return;
    is_found[cell] = true;
    found.push_back(cell);
  };
  for (int cell = 0; cell < board_.size(); ++cell) {
    if (owners_[cell] == side) board_.for_each_neighbor(cell, add);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < found.size(); ++next) {
    board_.for_each_neighbor(found[next], add);
  }
  return found;
}

void Position::take(Side side, std::span<const int> cells) {
  for (const int cell : cells) owners_[cell] = side;
  areas_[static_cast<int>(side)] += static_cast<int>(cells.size());
}

}  // namespace gridbox::spill::duel
