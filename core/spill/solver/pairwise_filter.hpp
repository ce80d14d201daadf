#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "spill/solver/candidate.hpp"
#include "spill/solver/kernel.hpp"
#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {

/// Drops the dominated candidates from a short list, by comparing each with those before it. That
/// costs less than building a `SupersetTable` for them.
template <class L>
class PairwiseFilter {
public:
  explicit PairwiseFilter(int regions) : words_(words_for(regions)) {}

  /// See `SearchKernelInterface::filter_short_list`.
  GRIDBOX_HOT int run(std::span<CandidateState> candidates) {
    const int size = static_cast<int>(candidates.size());
    const std::span<const Column> columns = load_columns(candidates);
    std::array<int, kShortList> kept;
    int count = 0;
    for (int first = 0; first < size; first += kBatchSize) {
      // Whatever a dropped candidate dominates, a kept one does too.
      Batch dominated;
      for (int i = 0; i < count; ++i) compare(columns, first, kept[i], dominated);
      for (int member = 0; member < std::min(kBatchSize, size - first); ++member) {
        const auto so_far = std::bit_cast<std::array<Word, kBatchSize>>(dominated);
        kept[count] = first + member;
        count += so_far[member] == 0 ? 1 : 0;
        compare(columns, first, first + member, dominated);
      }
    }
    GRIDBOX_SHORT_LOOP
    for (int i = 0; i < count; ++i) candidates[i] = candidates[kept[i]];
    return count;
  }

private:
  /// The same word of every candidate's reach.
  struct alignas(L) Column {
    std::array<Word, kShortList> cells;
  };

  /// A word for each of a few consecutive candidates, which are compared together.
  using Batch = std::array<L, std::min(4, 16 / L::kWords)>;
  static constexpr int kBatchSize = sizeof(Batch) / sizeof(Word);
  static_assert(kShortList % kBatchSize == 0);

  /// Returns the columns in which the candidates differ.
  GRIDBOX_HOT std::span<const Column> load_columns(std::span<const CandidateState> candidates) {
    columns_.resize(words_);
    std::size_t count = 0;
    for (int word = 0; word < words_; ++word) {
      Word* cell = columns_[count].cells.data();
      const Word first = candidates.front().state.reach()[word];
      Word differences = 0;
      GRIDBOX_SHORT_LOOP
      for (const CandidateState& candidate : candidates) {
        *cell = candidate.state.reach()[word];
        differences |= *cell++ ^ first;
      }
      count += differences != 0 ? 1 : 0;
    }
    return std::span(columns_).first(count);
  }

  /// Compares the batch that starts at `first` with the candidate `other`. Each member that `other`
  /// contains gets a nonzero word in `dominated`.
  GRIDBOX_HOT static void compare(std::span<const Column> columns, int first, int other,
                                  Batch& dominated) {
    Batch outside;
    GRIDBOX_SHORT_LOOP
    for (const Column& column : columns) {
      const L lacking = ~L::each_word(column.cells[other]);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < outside.size(); ++i) {
        L held;
        std::memcpy(&held.bits, &column.cells[first + (i * L::kWords)], sizeof held);
        outside[i] |= held & lacking;
      }
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < outside.size(); ++i) dominated[i].bits |= outside[i].bits == 0;
  }

  int words_;
  std::vector<Column> columns_;
};

}  // namespace gridbox::spill::solver
