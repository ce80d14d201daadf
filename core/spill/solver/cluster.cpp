#include "spill/solver/cluster.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <vector>

#include "spill/solver/slices.hpp"

namespace gridbox::spill::solver {
namespace {

constexpr int kLeafSize = 256;

struct Part {
  std::span<Candidate> candidates;
  std::span<Candidate> scratch;
};

/// The region that comes nearest to halving a sample of the candidates.
std::optional<int> dividing_region(std::span<const Candidate> candidates, int words) {
  using L = Lanes<Word>;
  Square<L>::Sources sample;
  for (std::size_t lane = 0; lane < sample.size(); ++lane) {
    sample[lane] = candidates[lane * (candidates.size() / sample.size())].state.reach();
  }
  std::optional<int> best;
  int least_skew = L::kCount / 2;
  std::array<L, kWordBits> slices;
  for (int word = 0; word < words; ++word) {
    Square<L>::load(sample, word, slices.data());
    for (int bit = 0; bit < kWordBits; ++bit) {
      const int skew = std::abs(slices[bit].count() - (L::kCount / 2));
      if (skew >= least_skew) continue;
      least_skew = skew;
      best = (word * kWordBits) + bit;
    }
  }
  return best;
}

/// A stable partition without a branch, which could not be predicted. Returns the holders' count.
std::size_t put_holders_first(const Part& part, int region) {
  // In a loop of its own, these fetches from all over memory overlap.
  for (Candidate& candidate : part.candidates) {
    const Word word = candidate.state.reach()[region / kWordBits];
    candidate.side = static_cast<int>((word >> (region % kWordBits)) & 1U);
  }
  std::size_t holders = 0;
  std::size_t others = 0;
  for (const Candidate candidate : part.candidates) {
    part.candidates[holders] = candidate;
    part.scratch[others] = candidate;
    holders += candidate.side;
    others += 1 - candidate.side;
  }
  std::copy_n(part.scratch.begin(), others, part.candidates.begin() + holders);
  return holders;
}

/// Two empty parts if it cannot be split.
std::array<Part, 2> split(const Part& part, int words) {
  const std::optional<int> region = dividing_region(part.candidates, words);
  if (!region) return {};
  const std::size_t holders = put_holders_first(part, *region);
  return {
      Part{.candidates = part.candidates.first(holders), .scratch = part.scratch.first(holders)},
      Part{.candidates = part.candidates.subspan(holders),
           .scratch = part.scratch.subspan(holders)}};
}

}  // namespace

void cluster(std::span<Candidate> candidates, std::span<Candidate> scratch, int words, Crew& crew) {
  std::vector<Part> parts{{.candidates = candidates, .scratch = scratch}};
  while (!parts.empty()) {
    std::vector<Part> halves(2 * parts.size());
    crew.run(static_cast<int>(parts.size()), [&](int index, Kernel& /*kernel*/) {
      std::ranges::copy(split(parts[index], words), halves.begin() + (2 * index));
    });
    std::erase_if(halves,
                  [](const Part& half) { return std::ssize(half.candidates) <= kLeafSize; });
    parts = std::move(halves);
  }
}

}  // namespace gridbox::spill::solver
