#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "spill/solver/region_graph.hpp"
#include "spill/solver/slices.hpp"

namespace gridbox::spill::solver {

/// Drops each state whose reach lies within that of a state already kept.
///
/// Candidates pass through in sliced blocks. A kept state dominates the lanes that hold none of the
/// regions that it lacks, so OR-ing those regions' slices clears a whole block against it.
template <class L>
class Sieve {
public:
  explicit Sieve(const RegionGraph& graph)
      : regions_(graph.size()), block_(graph.size()), in_block_(words_for(graph.size())) {}

  /// See `Kernel::start_sieve`.
  GRIDBOX_HOT void start(const Layer& candidates) {
    probes_.clear();
    common_first_.clear();
    if (candidates.size() > kBlocksWorthProbing * L::kCount) rank_regions(candidates);
  }

  /// See `Kernel::sieve`.
  GRIDBOX_HOT int sieve(const Layer& candidates, std::span<const int> order, int width,
                        Layer& kept) {
    const int total = static_cast<int>(order.size());
    for (int first = 0; first < total; first += L::kCount) {
      const auto block = order.subspan(first, std::min(L::kCount, total - first));
      load(candidates, block);
      L alive = drop_dominated(L::first(static_cast<int>(block.size())), kept);
      for (int part = 0; part < L::kWords; ++part) {
        while (alive.word(part) != 0) {
          const int lane = (part * kWordBits) + std::countr_zero(alive.word(part));
          if (kept.size() == width) return first + lane;
          keep(candidates, block[lane], kept);
          alive &= ~dominated_by(candidates.reach(block[lane]), alive);  // Itself included.
        }
      }
    }
    return total;
  }

private:
  /// Choosing probes costs more than it saves on small layers. From 1 to 8 measures about the same.
  static constexpr int kBlocksWorthProbing = 3;

  /// The first few regions that a kept state lacks, commonest first. They nearly always clear a
  /// block without a branch. With 8, hard boards took 30% longer; from 16 to 32 they do not differ.
  using Probes = std::array<Region, 24>;
  static_assert(sizeof(Probes) == kSieveBytesPerState);

  /// Orders the regions by how many of a sample of the candidates hold them.
  GRIDBOX_HOT void rank_regions(const Layer& candidates) {
    typename Slices<L>::Sources sample;
    const int stride = candidates.size() / L::kCount;
    for (int lane = 0; lane < L::kCount; ++lane) {
      sample[lane] = candidates.reach(lane * stride).data();
    }
    block_.load(sample);

    for (int region = 0; region < regions_; ++region) {
      const int absences = L::kCount - block_[region].count();
      if (absences > 0 && absences < L::kCount) common_first_.push_back((absences << 16) | region);
    }
    std::ranges::sort(common_first_);
  }

  GRIDBOX_HOT void load(const Layer& candidates, std::span<const int> block) {
    typename Slices<L>::Sources sources;
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      sources[lane] = candidates.reach(block[lane < block.size() ? lane : 0]).data();
    }
    block_.load(sources);
    for (std::size_t index = 0; index < in_block_.size(); ++index) {
      Word merged = 0;
      for (const Word* reach : sources) merged |= reach[index];
      in_block_[index] = merged;
    }
  }

  GRIDBOX_HOT L drop_dominated(const L& lanes, const Layer& kept) {
    L alive = lanes;
    const L* const block = block_.data();
    const bool probing = !common_first_.empty();
    for (int state = 0; state < kept.size(); ++state) {
      L cleared;
      if (probing) {
        for (const Region region : probes_[state]) cleared |= block[region];
      }
      const L suspects = alive & ~cleared;
      if (suspects.any()) alive &= ~dominated_by(kept.reach(state), suspects);
    }
    return alive;
  }

  /// Those of `lanes` that hold no region outside `reach`.
  [[nodiscard]] GRIDBOX_HOT L dominated_by(Reach reach, const L& lanes) const {
    L suspects = lanes;
    for (int index = 0; index < static_cast<int>(reach.size()); ++index) {
      for (const int bit : SetBits{in_block_[index] & ~reach[index]}) {
        suspects &= ~block_[(index * kWordBits) + bit];
      }
      if (!suspects.any()) break;
    }
    return suspects;
  }

  GRIDBOX_HOT void keep(const Layer& candidates, int candidate, Layer& kept) {
    const Reach reach = candidates.reach(candidate);
    const auto copy = kept.add(candidates.nodes()[candidate]).second;
    for (std::size_t index = 0; index < reach.size(); ++index) copy[index] = reach[index];
    if (!common_first_.empty()) probes_.push_back(choose_probes(reach));
  }

  [[nodiscard]] GRIDBOX_HOT Probes choose_probes(Reach reach) const {
    Probes probes;
    std::size_t count = 0;
    for (const int entry : common_first_) {
      const auto region = static_cast<Region>(entry);
      probes[count] = region;
      count += (~reach[region / kWordBits] >> (region % kWordBits)) & 1U;
      if (count == probes.size()) return probes;
    }
    std::fill(probes.begin() + count, probes.end(), static_cast<Region>(regions_));
    return probes;
  }

  int regions_;
  Slices<L> block_;
  std::vector<Word> in_block_;     ///< The regions that any lane of the block holds.
  std::vector<int> common_first_;  ///< Absences above bit 16, so that they sort; a region below.
  std::vector<Probes> probes_;     ///< For each kept state.
};

}  // namespace gridbox::spill::solver
