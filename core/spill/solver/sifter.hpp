#pragma once

#include <algorithm>
#include <array>

#include "spill/solver/lineup.hpp"
#include "spill/solver/superset_table.hpp"

namespace gridbox::spill::solver {

/// Marks the candidates that a block of earlier ones dominates.
///
/// Suspects wait in a queue, and go through the table a column at a time. So one page of it is in
/// the cache at once, and no branch depends on the answers, which could not be predicted.
template <class L>
class Sifter {
public:
  /// See `Kernel::sift`.
  GRIDBOX_HOT void sift(Lineup& lineup, int first, int end) {
    const int size = std::min(L::kCount, end - first);
    table_.load(lineup, first, size);
    for (int place = first; place < end; place += Lineup::kGroupSize) {
      if (place < first + size) {
        enqueue_own(place, std::min(Lineup::kGroupSize, end - place), place - first);
      } else if (table_.covers(lineup.shared(place))) {
        enqueue_covered(lineup, place, std::min(Lineup::kGroupSize, end - place));
      }
      if (queued_ > kQueueSize - Lineup::kGroupSize) flush(lineup);
    }
    flush(lineup);
  }

private:
  static constexpr int kQueueSize = 160;

  /// Only the earlier members of the block count against one of its own.
  GRIDBOX_HOT void enqueue_own(int first, int count, int lane) {
    for (int member = 0; member < count; ++member) {
      places_[queued_ + member] = first + member;
      lanes_[queued_ + member] = SupersetTable<L>::before(lane + member);
    }
    queued_ += count;
  }

  /// Those of a group that are not marked yet, and hold no region that the whole block lacks.
  GRIDBOX_HOT void enqueue_covered(Lineup& lineup, int first, int count) {
    std::array<Word, Lineup::kGroupSize> missing{};
    for (int column = 0; column < lineup.columns(); ++column) {
      const Word* const cells = lineup.column(column) + first;
      const Word lacked = table_.lacked(column);
      for (int member = 0; member < Lineup::kGroupSize; ++member) {
        missing[member] |= cells[member] & lacked;
      }
    }
    int queued = queued_;
    for (int member = 0; member < count; ++member) {
      places_[queued] = first + member;
      queued += (missing[member] | Word{lineup.is_marked(first + member)}) == 0 ? 1 : 0;
    }
    std::fill(lanes_.begin() + queued_, lanes_.begin() + queued, ~L{});
    queued_ = queued;
  }

  GRIDBOX_HOT void flush(Lineup& lineup) {
    for (const int column : table_.columns_by_spread()) {
      narrow(table_.page(column), lineup.column(column));
    }
    for (int suspect = 0; suspect < queued_; ++suspect) lineup.mark(places_[suspect]);
    queued_ = 0;
  }

  /// Keeps the suspects that some lane may still dominate.
  GRIDBOX_HOT void narrow(const SupersetTable<L>::Page& page, const Word* cells) {
    int kept = 0;
    for (int suspect = 0, queued = queued_; suspect < queued; ++suspect) {
      const int place = places_[suspect];
      const L lanes = lanes_[suspect] & page.holders(cells[place]);
      places_[kept] = place;
      lanes_[kept] = lanes;
      kept += lanes.any() ? 1 : 0;
    }
    queued_ = kept;
  }

  SupersetTable<L> table_;
  std::array<L, kQueueSize> lanes_;  ///< For each suspect, the lanes that may dominate it.
  std::array<int, kQueueSize> places_{};
  int queued_ = 0;
};

}  // namespace gridbox::spill::solver
