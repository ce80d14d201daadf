#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <span>
#include <vector>

#include "spill/solver/bit_matrix.hpp"
#include "spill/solver/reach_matrix.hpp"

namespace gridbox::spill::solver {

/// Answers "which of this block of states hold all of these regions?" four regions at a time.
///
/// For each nibble of the reach, and each of its 16 values, the table has the lanes that hold those
/// regions: the method of the Four Russians. An answer is then a chain of ANDs.
template <class L>
class SupersetTable {
public:
  /// The lookup table for one 64-region word of the reach.
  class WordLookupTable {
  public:
    GRIDBOX_HOT void fill(const std::array<L, kWordBits>& slices) {
      for (int nibble = 0; nibble < kNibbles; ++nibble) {
        const L* const bits = &slices[4 * nibble];
        const std::array<L, 4> low{~L{}, bits[0], bits[1], bits[0] & bits[1]};
        const std::array<L, 4> high{~L{}, bits[2], bits[3], bits[2] & bits[3]};
#pragma GCC unroll 16
        for (int value = 0; value < 16; ++value) {
          lanes_[nibble][value] = low[value % 4] & high[value / 4];
        }
      }
    }

    [[nodiscard]] GRIDBOX_HOT L supersets(Word regions) const {
      L lanes = ~L{};
#pragma GCC unroll 16
      for (int nibble = 0; nibble < kNibbles; ++nibble) {
        lanes &= lanes_[nibble][(regions >> (4 * nibble)) & 15U];
      }
      return lanes;
    }

  private:
    static constexpr int kNibbles = kWordBits / 4;

    std::array<std::array<L, 16>, kNibbles> lanes_;
  };

  /// Returns the lane mask of the block's first `count` states. Columns are loaded a vector at a
  /// time, so state `i` is bit `i / kWords` of word `i % kWords`.
  [[nodiscard]] GRIDBOX_HOT static L before(int count) {
    static constexpr auto kNextBits = [] {
      std::array<std::array<Word, L::kWords>, L::kWords> next{};
      for (int done = 0; done < L::kWords; ++done) {
        for (int part = 0; part < L::kWords; ++part) next[done][part] = part < done ? 2 : 1;
      }
      return next;
    }();
    return {(std::bit_cast<L>(kNextBits[count % L::kWords]).bits << (count / L::kWords)) - 1};
  }

  /// Builds the table for `size` candidates from `first`, which must start a group.
  GRIDBOX_HOT void load(const ReachMatrix& reaches, int first, int size) {
    const int rows = BitMatrix<L>::rows_for(size);
    if (std::ssize(tables_) < reaches.columns()) tables_.resize(reaches.columns());
    absent_.resize(reaches.columns());
    selectivities_.resize(reaches.columns());
    order_.resize(reaches.columns());
    for (int column = 0; column < reaches.columns(); ++column) {
      load_rows(reaches.column(column) + first, rows, absent_[column]);
      BitMatrix<L>::to_slices(square_.data(), rows);
      tables_[column].fill(square_);
      selectivities_[column] = selectivity(rows);
      order_[column] = column;
    }
    std::ranges::sort(order_, std::greater{},
                      [this](int column) { return selectivities_[column]; });
  }

  [[nodiscard]] GRIDBOX_HOT const WordLookupTable& column_table(int column) const {
    return tables_[column];
  }

  /// Returns the columns, the most selective first, so that most lookups are rejected early.
  [[nodiscard]] GRIDBOX_HOT std::span<const int> columns_by_selectivity() const { return order_; }

  /// The regions of a column that no lane holds.
  [[nodiscard]] GRIDBOX_HOT Word absent(int column) const { return absent_[column]; }

  /// Whether every region in `regions`, which has one word for each column, is reached by some
  /// lane.
  [[nodiscard]] GRIDBOX_HOT bool covers(const Word* regions) const {
    Word missing = 0;
    for (std::size_t column = 0; column < absent_.size(); ++column) {
      missing |= regions[column] & absent_[column];
    }
    return missing == 0;
  }

private:
  GRIDBOX_HOT void load_rows(const Word* cells, int rows, Word& absent) {
    L held;
    for (int row = 0; row < rows; ++row) {
      std::memcpy(&square_[row].bits, cells + (row * L::kWords), sizeof(L));
      held |= square_[row];
    }
    absent = ~Word{0};
    for (int part = 0; part < L::kWords; ++part) absent &= ~held.word(part);
  }

  /// Estimates from a sample how well the column just loaded distinguishes the states.
  [[nodiscard]] GRIDBOX_HOT int selectivity(int rows) const {
    int total = 0;
    for (int region = 0; region < kWordBits; region += 4) {
      const int count = std::popcount(square_[region].word(0) << (kWordBits - rows));
      total += count * (rows - count);
    }
    return total;
  }

  std::array<L, kWordBits> square_;
  std::vector<WordLookupTable> tables_;
  std::vector<Word> absent_;
  std::vector<int> selectivities_;
  std::vector<int> order_;
};

}  // namespace gridbox::spill::solver
