#include "spill/solver/cluster.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "spill/solver/bit_matrix.hpp"

namespace gridbox::spill::solver {
namespace {

/// A part this small is not split again. Chosen by timing random boards (see `docs/solver.md`).
constexpr int kLeafSize = 256;

/// A range of candidates that is still to be split, and scratch space of the same length.
struct CandidateRange {
  std::span<CandidateState> candidates;
  std::span<CandidateState> scratch;
};

/// Returns the region that divides a sample of the candidates most evenly.
std::optional<int> splitting_region(std::span<const CandidateState> candidates, int words) {
  using L = LaneMask<Word>;
  std::array<const Word*, L::kCount> sample;
  for (std::size_t lane = 0; lane < sample.size(); ++lane) {
    sample[lane] = candidates[lane * (candidates.size() / sample.size())].state.reach();
  }
  std::optional<int> best;
  int least_skew = L::kCount / 2;
  std::array<L, kWordBits> slices;
  for (int word = 0; word < words; ++word) {
    for (int lane = 0; lane < L::kCount; ++lane) slices[lane].bits = sample[lane][word];
    BitMatrix<L>::to_slices(slices.data(), L::kCount);
    for (int bit = 0; bit < kWordBits; ++bit) {
      const int skew = std::abs(slices[bit].count() - (L::kCount / 2));
      if (skew >= least_skew) continue;
      least_skew = skew;
      best = (word * kWordBits) + bit;
    }
  }
  return best;
}

/// A stable partition that puts the candidates with `region` first, and returns their count. It is
/// branchless, because the processor could not predict the side.
std::size_t partition_by_region(const CandidateRange& part, int region) {
  // These loads miss the cache. In a separate loop, the processor can overlap them.
  for (CandidateState& candidate : part.candidates) {
    const Word word = candidate.state.reach()[region / kWordBits];
    candidate.side = static_cast<int>((word >> (region % kWordBits)) & 1U);
  }
  std::size_t matches = 0;
  std::size_t others = 0;
  for (const CandidateState candidate : part.candidates) {
    part.candidates[matches] = candidate;
    part.scratch[others] = candidate;
    matches += candidate.side;
    others += 1 - candidate.side;
  }
  std::copy_n(part.scratch.begin(), others, part.candidates.begin() + matches);
  return matches;
}

/// Splits the candidates in two, or returns two empty ranges if no region divides the sample.
std::array<CandidateRange, 2> split(const CandidateRange& part, int words) {
  const std::optional<int> region = splitting_region(part.candidates, words);
  if (!region) return {};
  const std::size_t matches = partition_by_region(part, *region);
  return {CandidateRange{.candidates = part.candidates.first(matches),
                         .scratch = part.scratch.first(matches)},
          CandidateRange{.candidates = part.candidates.subspan(matches),
                         .scratch = part.scratch.subspan(matches)}};
}

}  // namespace

void cluster(std::span<CandidateState> candidates, std::span<CandidateState> scratch, int words,
             TaskRunner& runner) {
  std::vector<CandidateRange> parts{{.candidates = candidates, .scratch = scratch}};
  while (!parts.empty()) {
    std::vector<CandidateRange> halves(2 * parts.size());
    runner.run(static_cast<int>(parts.size()), [&](int index, SearchKernelInterface& /*kernel*/) {
      std::ranges::copy(split(parts[index], words), halves.begin() + (2 * index));
    });
    std::erase_if(halves, [](const CandidateRange& half) {
      return std::ssize(half.candidates) <= kLeafSize;
    });
    parts = std::move(halves);
  }
}

}  // namespace gridbox::spill::solver
