#include "spill/solver/reach_matrix.hpp"

#include <algorithm>

namespace gridbox::spill::solver {

void ReachMatrix::reset(std::span<const CandidateState> candidates) {
  const Word* const reference = candidates.back().state.reach();
  word_of_column_.clear();
  for (int word = 0; word < words_; ++word) {
    const auto differs = [&](CandidateState other) {
      return other.state.reach()[word] != reference[word];
    };
    if (std::ranges::any_of(candidates, differs)) word_of_column_.push_back(word);
  }
  if (word_of_column_.empty()) word_of_column_.push_back(0);
  columns_ = static_cast<int>(word_of_column_.size());
  stride_ = (candidates.size() + kGroupSize - 1) / kGroupSize * kGroupSize;
  marks_.assign(stride_, 0);
  if (cells_.size() < columns_ * stride_) cells_.resize(columns_ * stride_);
  shared_.resize(columns_ * stride_ / kGroupSize);
  candidates_ = candidates;
}

/// Copies one whole group at a time, so that each state is fetched from memory only once.
void ReachMatrix::fill(int first, int last) {
  for (int index = first; index < last; index += kGroupSize) {
    const auto group = candidates_.subspan(index, std::min(kGroupSize, last - index));
    for (int column = 0; column < columns_; ++column) {
      const int word = word_of_column_[column];
      Word* const cells = &cells_[(column * stride_) + index];
      Word shared = ~Word{0};
      for (std::size_t member = 0; member < group.size(); ++member) {
        cells[member] = group[member].state.reach()[word];
        shared &= cells[member];
      }
      std::fill(cells + group.size(), cells + kGroupSize, 0);
      shared_[(index / kGroupSize * columns_) + column] = shared;
    }
  }
}

}  // namespace gridbox::spill::solver
