#include "spill/solver/bitboard_flood.hpp"

#include <algorithm>

#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {
namespace {

/// The empty words before and after the board. They hold more than a row.
constexpr int kMargin = words_for(kMaxSide + 2);

void insert_cell(Word* cells, unsigned index) {
  cells[index / kWordBits] |= Word{1} << (index % kWordBits);
}

}  // namespace

BitboardFlood::BitboardFlood(const Board& board)
    : steps_{-(board.width + 1), -1, 1, board.width + 1},
      end_(kMargin + words_for((board.width + 1) * board.height)),
      reach_(end_ + kMargin),
      scratch_(reach_),
      on_board_(reach_),
      by_color_((std::ranges::max(board.cells) + 1) * reach_.size()),
      joined_(reach_.size()) {
  const auto index_of = [](int cell, int row) { return (kMargin * kWordBits) + cell + row; };
  const std::size_t words = reach_.size();
  Word present = 0;
  for (int row = 0; row < board.height; ++row) {
    for (int cell = row * board.width, last = cell + board.width; cell < last; ++cell) {
      present |= Word{1} << board.cells[cell];
      insert_cell(&by_color_[board.cells[cell] * words], index_of(cell, row));
    }
  }
  colors_left_ = present;
  for (const int color : SetBits{colors_left_}) {
    const Word* const cells = cells_of(color);
    for (int word = kMargin; word < end_; ++word) {
      on_board_[word] |= cells[word];
      for (int side = 0; side < 4; ++side) {
        joined_[word][side] |= cells[word] & shifted(cells, word, steps_[side]);
      }
    }
  }

  const int start = board.start_cell();
  insert_cell(reach_.data(), index_of(start, start / board.width));
  complete_patches();
  play(board.cells[start]);
}

void BitboardFlood::play(Color color) {
  if (has_reached_all(color)) colors_left_ &= ~(Word{1} << color);
  for (int word = kMargin; word < end_; ++word) {
    scratch_[word] = reach_[word] & cells_of(color)[word];
  }
  for (int word = kMargin; word < end_; ++word) {
    Word touched = 0;
    for (const int step : steps_) touched |= shifted(scratch_.data(), word, step);
    reach_[word] |= touched & on_board_[word];
  }
  complete_patches();
}

std::optional<Color> BitboardFlood::finishable_color() const {
  for (const int color : SetBits{colors_left_}) {
    if (has_reached_all(color)) return color;
  }
  return std::nullopt;
}

Word BitboardFlood::shifted(const Word* cells, int word, int step) {
  // The shift and the mask round down, so they also split a negative step into words and bits.
  const Word* const from = cells + word + (step >> std::countr_zero(unsigned{kWordBits}));
  const int shift = step & (kWordBits - 1);
  return (from[0] >> shift) | (from[1] << 1U << (kWordBits - 1 - shift));
}

bool BitboardFlood::has_reached_all(Color color) const {
  Word missing = 0;
  GRIDBOX_SHORT_LOOP
  for (int word = kMargin; word < end_; ++word) missing |= cells_of(color)[word] & ~reach_[word];
  return missing == 0;
}

void BitboardFlood::complete_patches() {
  for (bool grew = true; grew;) {
    Word added = 0;
    for (int word = kMargin; word < end_; ++word) {
      Word found = 0;
      for (int side = 0; side < 4; ++side) {
        found |= shifted(reach_.data(), word, steps_[side]) & joined_[word][side];
      }
      added |= found & ~reach_[word];
      scratch_[word] = reach_[word] | found;
    }
    std::swap(reach_, scratch_);
    grew = added != 0;
  }
}

}  // namespace gridbox::spill::solver
