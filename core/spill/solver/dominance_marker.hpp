#pragma once

#include <algorithm>
#include <array>

#include "spill/solver/reach_matrix.hpp"
#include "spill/solver/superset_table.hpp"

namespace gridbox::spill::solver {

/// Marks the candidates that a block of earlier ones dominates.
///
/// Candidates to test are queued, and the whole queue is looked up one column at a time. So only
/// one column's table needs to be in the cache, and no branch depends on the unpredictable results.
template <class L>
class DominanceMarker {
public:
  /// See `SearchKernelInterface::mark_dominated`.
  GRIDBOX_HOT void mark_dominated(ReachMatrix& reaches, int first, int end) {
    const int size = std::min(L::kCount, end - first);
    table_.load(reaches, first, size);
    for (int index = first; index < end; index += ReachMatrix::kGroupSize) {
      if (index < first + size) {
        enqueue_own(index, std::min(ReachMatrix::kGroupSize, end - index), index - first);
      } else if (table_.covers(reaches.shared(index))) {
        enqueue_covered(reaches, index, std::min(ReachMatrix::kGroupSize, end - index));
      }
      if (queued_ > kQueueSize - ReachMatrix::kGroupSize) flush(reaches);
    }
    flush(reaches);
  }

private:
  static constexpr int kQueueSize = 160;

  /// Queues members of the block itself. Each is compared only with the members before it.
  GRIDBOX_HOT void enqueue_own(int first, int count, int lane) {
    for (int member = 0; member < count; ++member) {
      indexes_[queued_ + member] = first + member;
      lanes_[queued_ + member] = SupersetTable<L>::before(lane + member);
    }
    queued_ += count;
  }

  /// Queues a group of later candidates, except those already marked and those that have a region
  /// which no state of the block has.
  GRIDBOX_HOT void enqueue_covered(ReachMatrix& reaches, int first, int count) {
    std::array<Word, ReachMatrix::kGroupSize> missing{};
    for (int column = 0; column < reaches.columns(); ++column) {
      const Word* const cells = reaches.column(column) + first;
      const Word absent = table_.absent(column);
      for (int member = 0; member < ReachMatrix::kGroupSize; ++member) {
        missing[member] |= cells[member] & absent;
      }
    }
    int queued = queued_;
    for (int member = 0; member < count; ++member) {
      indexes_[queued] = first + member;
      queued += (missing[member] | Word{reaches.is_marked(first + member)}) == 0 ? 1 : 0;
    }
    std::fill(lanes_.begin() + queued_, lanes_.begin() + queued, ~L{});
    queued_ = queued;
  }

  GRIDBOX_HOT void flush(ReachMatrix& reaches) {
    for (const int column : table_.columns_by_selectivity()) {
      narrow(table_.column_table(column), reaches.column(column));
    }
    for (int entry = 0; entry < queued_; ++entry) reaches.mark(indexes_[entry]);
    queued_ = 0;
  }

  /// Looks up one column, and keeps in the queue those that some lane may still dominate.
  GRIDBOX_HOT void narrow(const SupersetTable<L>::WordLookupTable& table, const Word* cells) {
    int kept = 0;
    for (int entry = 0, queued = queued_; entry < queued; ++entry) {
      const int index = indexes_[entry];
      const L lanes = lanes_[entry] & table.supersets(cells[index]);
      indexes_[kept] = index;
      lanes_[kept] = lanes;
      kept += lanes.any() ? 1 : 0;
    }
    queued_ = kept;
  }

  SupersetTable<L> table_;
  /// For each queued candidate, the lanes that may still dominate it.
  std::array<L, kQueueSize> lanes_;
  std::array<int, kQueueSize> indexes_{};
  int queued_ = 0;
};

}  // namespace gridbox::spill::solver
