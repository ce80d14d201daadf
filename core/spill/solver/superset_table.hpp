#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <span>
#include <vector>

#include "spill/solver/lineup.hpp"
#include "spill/solver/slices.hpp"

namespace gridbox::spill::solver {

/// Answers "which of this block of states hold all of these regions?" four regions at a time.
///
/// For each nibble of the reach, and each of its 16 values, the table has the lanes that hold those
/// regions: the method of the Four Russians. An answer is then a chain of ANDs.
template <class L>
class SupersetTable {
public:
  /// The table of one column.
  class Page {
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

    [[nodiscard]] GRIDBOX_HOT L holders(Word regions) const {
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

  /// The lanes of the block's first `count` states. A column is read a vector at a time, so
  /// neighbours in the line go to the same bit of neighbouring words.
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

  /// The block starts a group of the lineup.
  GRIDBOX_HOT void load(const Lineup& lineup, int first, int size) {
    const int rows = (size + L::kWords - 1) / L::kWords;
    if (std::ssize(pages_) < lineup.columns()) pages_.resize(lineup.columns());
    lacked_.resize(lineup.columns());
    spreads_.resize(lineup.columns());
    order_.resize(lineup.columns());
    for (int column = 0; column < lineup.columns(); ++column) {
      load_rows(lineup.column(column) + first, rows, lacked_[column]);
      Square<L>::transpose(square_.data());
      pages_[column].fill(square_);
      spreads_[column] = spread(rows);
      order_[column] = column;
    }
    std::ranges::sort(order_, std::greater{}, [this](int column) { return spreads_[column]; });
  }

  [[nodiscard]] GRIDBOX_HOT const Page& page(int column) const { return pages_[column]; }

  /// Those that tell states apart best come first, so that the others see few suspects.
  [[nodiscard]] GRIDBOX_HOT std::span<const int> columns_by_spread() const { return order_; }

  /// The regions of a column that no lane holds.
  [[nodiscard]] GRIDBOX_HOT Word lacked(int column) const { return lacked_[column]; }

  /// Whether each of these regions, a word for each column, is in some lane.
  [[nodiscard]] GRIDBOX_HOT bool covers(const Word* regions) const {
    Word missing = 0;
    for (std::size_t column = 0; column < lacked_.size(); ++column) {
      missing |= regions[column] & lacked_[column];
    }
    return missing == 0;
  }

private:
  GRIDBOX_HOT void load_rows(const Word* cells, int rows, Word& lacked) {
    L held;
    for (int row = 0; row < rows; ++row) {
      std::memcpy(&square_[row].bits, cells + (row * L::kWords), sizeof(L));
      held |= square_[row];
    }
    std::fill(square_.begin() + rows, square_.end(), L{});
    lacked = ~Word{0};
    for (int part = 0; part < L::kWords; ++part) lacked &= ~held.word(part);
  }

  /// How well the column just loaded tells states apart, judged by a sample.
  [[nodiscard]] GRIDBOX_HOT int spread(int rows) const {
    int total = 0;
    for (int region = 0; region < kWordBits; region += 4) {
      const int count = std::popcount(square_[region].word(0));
      total += count * (rows - count);
    }
    return total;
  }

  std::array<L, kWordBits> square_;
  std::vector<Page> pages_;
  std::vector<Word> lacked_;
  std::vector<int> spreads_;
  std::vector<int> order_;
};

}  // namespace gridbox::spill::solver
