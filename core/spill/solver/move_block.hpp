#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include "spill/solver/bit_matrix.hpp"

namespace gridbox::spill::solver {

/// Assigns a list of moves, each from a parent state, to the lanes of a block.
///
/// Each word of a lane mask gets an equal share of the moves, in order, in its lowest bits. That
/// keeps the rows of a `BitMatrix` as few as possible.
template <class L>
class MoveBlock {
public:
  /// A set of lanes for each colour.
  using ByColor = std::array<L, kMaxColors>;

  /// There must be from 1 to `L::kCount` moves, in the order of their parents. The block refers to
  /// them and to the parents until the next call.
  GRIDBOX_HOT void assign(const SearchLayer& parents, std::span<const BackPointer> moves,
                          int colors) {
    parents_ = &parents;
    moves_ = moves;
    const int size = static_cast<int>(moves.size());
    const int rows = rows_ = BitMatrix<L>::rows_for(size);
    std::fill_n(choices_.begin(), colors, L{});
    const Word* const first_reach = parents[0].reach();
    const std::size_t stride = parents.words_per_state();
    for (int part = 0, index = 0; part < L::kWords; ++part) {
      const int used = std::min(rows, size - index);
      GRIDBOX_SHORT_LOOP
      for (int row = 0; row < used; ++row) {
        const BackPointer move = moves[index++];
        sources_[(row * L::kWords) + part] = first_reach + (move.parent * stride);
        L& chosen = choices_[move.move];
        chosen.set_word(part, chosen.word(part) | (Word{1} << row));
      }
      // Spare lanes are loaded like the others, so they need a valid source.
      GRIDBOX_SHORT_LOOP
      for (int row = used; row < rows; ++row) sources_[(row * L::kWords) + part] = first_reach;
    }
    lanes_ = {};
    for (int color = 0; color < colors; ++color) lanes_ |= choices_[color];
  }

  [[nodiscard]] GRIDBOX_HOT int rows() const { return rows_; }

  /// The lanes that have a move.
  [[nodiscard]] GRIDBOX_HOT const L& lanes() const { return lanes_; }

  /// The lanes that play each colour.
  [[nodiscard]] GRIDBOX_HOT const ByColor& choices() const { return choices_; }

  /// The moves of one word of the lanes, in the order of its bits.
  [[nodiscard]] GRIDBOX_HOT const BackPointer* moves_of(int part) const {
    return moves_.data() + std::min<std::size_t>(part * rows_, moves_.size());
  }

  /// Returns the regions of one word of the reach that every parent has, and those that any has.
  [[nodiscard]] GRIDBOX_HOT std::pair<Word, Word> held_by_all_and_any(int word) const {
    Word all = ~Word{0};
    Word any = 0;
    GRIDBOX_SHORT_LOOP
    for (int parent = moves_.front().parent; parent <= moves_.back().parent; ++parent) {
      all &= (*parents_)[parent].reach()[word];
      any |= (*parents_)[parent].reach()[word];
    }
    return {all, any};
  }

  /// Transposes one word of each lane's parent into 64 slices.
  GRIDBOX_HOT void load_slices(int word, L* slices) const {
    const int rows = rows_;
    GRIDBOX_SHORT_LOOP
    for (int row = 0; row < rows; ++row) {
      for (int part = 0; part < L::kWords; ++part) {
        slices[row].set_word(part, sources_[(row * L::kWords) + part][word]);
      }
    }
    BitMatrix<L>::to_slices(slices, rows);
  }

private:
  L lanes_;
  ByColor choices_;
  std::array<const Word*, L::kCount> sources_;  ///< Each lane's parent's reach, row by row.
  const SearchLayer* parents_ = nullptr;
  std::span<const BackPointer> moves_;
  int rows_ = 0;
};

}  // namespace gridbox::spill::solver
