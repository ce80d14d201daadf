#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "spill/solver/candidate.hpp"

namespace gridbox::spill::solver {

/// The candidates' bitsets of reached regions, stored column by column for the dominance filter,
/// with a flag for each candidate that is dominated. A **column** holds the same word of every
/// bitset. Words that are equal in all bitsets are left out, but at least one column remains.
/// Threads may read and set flags concurrently.
class ReachMatrix {
public:
  /// This many consecutive candidates form a group, which one test can rule out as a whole. The
  /// last group is padded with empty reaches.
  static constexpr int kGroupSize = 32;

  explicit ReachMatrix(int regions) : words_(words_for(regions)) {}

  /// Allocates for the candidates, of which there must be at least one, and clears the marks.
  void reset(std::span<const CandidateState> candidates);

  /// Copies in the candidates `first` to `last` - 1. `first` must start a group.
  void fill(int first, int last);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const Word* column(int index) const { return &cells_[index * stride_]; }

  /// Returns, for each column, the regions that all candidates in this candidate's group have
  /// reached.
  [[nodiscard]] const Word* shared(int index) const {
    return shared_.data() + (index / kGroupSize * columns_);
  }

  [[nodiscard]] bool is_marked(int index) {
    return mark_at(index).load(std::memory_order_relaxed) != 0;
  }
  void mark(int index) { mark_at(index).store(1, std::memory_order_relaxed); }

private:
  std::atomic_ref<std::uint8_t> mark_at(int index) { return std::atomic_ref(marks_[index]); }

  std::span<const CandidateState> candidates_;
  int words_;
  int columns_ = 0;
  std::size_t stride_ = 0;
  std::vector<int> word_of_column_;
  std::vector<Word> cells_;
  std::vector<Word> shared_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace gridbox::spill::solver
