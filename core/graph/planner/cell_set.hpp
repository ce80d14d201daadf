#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "graph/level/level.hpp"

namespace gridbox::graph::planner {

using enum StructKind;

/// A tile of a level's map, given by its index when counting row by row.
using Cell = std::int16_t;
inline constexpr Cell kNoCell = -1;

/// A set of cells, stored as a bitset. It tracks the range of words that may be non-zero, so
/// operations on a small set are fast.
class CellSet {
public:
  CellSet() = default;
  explicit CellSet(Cell only) { add(only); }

  [[nodiscard]] bool has(Cell cell) const { return (words_[cell / kBits] & bit(cell)) != 0; }
  [[nodiscard]] bool any() const { return intersects(*this); }

  void add(Cell cell) {
    words_[cell / kBits] |= bit(cell);
    first_ = std::min(first_, cell / kBits);
    end_ = std::max(end_, (cell / kBits) + 1);
  }

  void remove(Cell cell) { words_[cell / kBits] &= ~bit(cell); }

  [[nodiscard]] int count() const {
    int count = 0;
    for (int i = first_; i < end_; ++i) count += std::popcount(words_[i]);
    return count;
  }

  /// Returns the cell at a position in increasing order. `index` must be less than `count()`.
  [[nodiscard]] Cell nth(int index) const {
    int i = first_;
    for (; index >= std::popcount(words_[i]); ++i) index -= std::popcount(words_[i]);
    std::uint64_t word = words_[i];
    for (; index > 0; --index) word &= word - 1;
    return (i * kBits) + std::countr_zero(word);
  }

  [[nodiscard]] bool intersects(const CellSet& other) const {
    for (int i = std::max(first_, other.first_); i < std::min(end_, other.end_); ++i) {
      if ((words_[i] & other.words_[i]) != 0) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_subset_of(const CellSet& other) const {
    for (int i = first_; i < end_; ++i) {
      if ((words_[i] & ~other.words_[i]) != 0) return false;
    }
    return true;
  }

  /// Calls `visit(cell)` for each cell in increasing order. `visit` may remove that cell.
  void for_each(auto&& visit) const {
    for (int i = first_; i < end_; ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
        visit(static_cast<Cell>((i * kBits) + std::countr_zero(word)));
      }
    }
  }

  /// Removes the cells that fail the test, and returns whether there were any.
  bool keep_if(auto&& is_kept) {
    bool has_shrunk = false;
    for_each([&](Cell cell) {
      if (is_kept(cell)) return;
      remove(cell);
      has_shrunk = true;
    });
    return has_shrunk;
  }

  CellSet& operator|=(const CellSet& other) {
    for (int i = other.first_; i < other.end_; ++i) words_[i] |= other.words_[i];
    first_ = std::min(first_, other.first_);
    end_ = std::max(end_, other.end_);
    return *this;
  }

  CellSet& operator&=(const CellSet& other) {
    for (int i = first_; i < end_; ++i) words_[i] &= other.words_[i];
    first_ = std::max(first_, other.first_);
    end_ = std::min(end_, other.end_);
    return *this;
  }

  CellSet& operator-=(const CellSet& other) {
    for (int i = first_; i < end_; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }

  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }

private:
  static constexpr int kBits = 64;
  static constexpr int kWords = kMaxMapSide * kMaxMapSide / kBits;

  [[nodiscard]] static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell % kBits); }

  std::array<std::uint64_t, kWords> words_{};
  int first_ = kWords;
  int end_ = 0;
};

}  // namespace gridbox::graph::planner
