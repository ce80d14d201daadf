#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "spill/solver/candidate.hpp"

namespace gridbox::spill::solver {

/// The reaches of a line of candidates, laid out for the sieve: a **column** for each word in which
/// they differ, and at least one. Any number of threads may read it and set marks at once.
class Lineup {
public:
  /// So many neighbours in the line form a group, which the sieve may skip as one. The last group
  /// is filled up with empty reaches.
  static constexpr int kGroupSize = 32;

  explicit Lineup(int regions) : words_(words_for(regions)) {}

  /// Makes room for at least one candidate, none of them marked.
  void reset(std::span<const Candidate> candidates);

  /// Copies in those from `first`, which starts a group, to `last` - 1.
  void fill(int first, int last);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const Word* column(int index) const { return &cells_[index * stride_]; }

  /// For each column, the regions that all of a place's group hold.
  [[nodiscard]] const Word* shared(int place) const {
    return shared_.data() + (place / kGroupSize * columns_);
  }

  [[nodiscard]] bool is_marked(int place) {
    return mark_at(place).load(std::memory_order_relaxed) != 0;
  }
  void mark(int place) { mark_at(place).store(1, std::memory_order_relaxed); }

private:
  std::atomic_ref<std::uint8_t> mark_at(int place) { return std::atomic_ref(marks_[place]); }

  std::span<const Candidate> candidates_;
  int words_;
  int columns_ = 0;
  std::size_t stride_ = 0;
  std::vector<int> word_of_column_;
  std::vector<Word> cells_;
  std::vector<Word> shared_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace gridbox::spill::solver
