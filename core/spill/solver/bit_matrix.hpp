#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "spill/solver/lanes.hpp"
#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// Transposes a block of states for bit slicing, one word of the reach at a time. That gives 64
/// **slices**, one for each region, with a bit for each state that has the region. One instruction
/// on a slice then acts on the whole block.
template <class L>
struct BitMatrix {
  /// A pointer to each lane's reach bitset.
  using Sources = std::array<const Word*, L::kCount>;

  /// Transposes one word of each source into `slices`. Unused lanes are copies of the first source.
  GRIDBOX_HOT static void load(std::span<const Word* const> sources, int word, L* slices) {
    const Word first = sources[0][word];
    const auto is_like_first = [&](const Word* source) { return source[word] == first; };
    if ((first == 0 || first == ~Word{0}) && std::ranges::all_of(sources, is_like_first)) {
      // All zeros or all ones need no transposing.
      std::fill_n(slices, kWordBits, L::each_word(first));
      return;
    }
    if (sources.size() < L::kCount) std::fill_n(slices, kWordBits, L::each_word(first));
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      slices[lane % kWordBits].set_word(lane / kWordBits, sources[lane][word]);
    }
    transpose(slices);
  }

  /// Transposes each 64×64 square of bits by swapping ever smaller quarters. Three rounds at a time
  /// touch only eight rows, which stay in registers.
  GRIDBOX_HOT static void transpose(L* square) {
    for (int row = 0; row < 8; ++row) swap_among_eight<8>(square + row);
    for (int row = 0; row < kWordBits; row += 8) swap_among_eight<1>(square + row);
  }

private:
  template <int Stride>
  GRIDBOX_HOT static void swap_among_eight(L* first) {
    std::array<L, 8> rows;
    for (int i = 0; i < 8; ++i) rows[i] = first[i * Stride];
    for (const int i : {0, 1, 2, 3}) swap_quarters<4 * Stride>(rows[i], rows[i + 4]);
    for (const int i : {0, 1, 4, 5}) swap_quarters<2 * Stride>(rows[i], rows[i + 2]);
    for (const int i : {0, 2, 4, 6}) swap_quarters<Stride>(rows[i], rows[i + 1]);
    for (int i = 0; i < 8; ++i) first[i * Stride] = rows[i];
  }

  template <int Size>
  GRIDBOX_HOT static void swap_quarters(L& upper, L& lower) {
    constexpr Word kLowHalves = ~Word{0} / ((Word{1} << Size) + 1);  // 0x5555…, 0x3333…, 0x0f0f…
    const auto difference = ((upper.bits >> Size) ^ lower.bits) & kLowHalves;
    upper.bits ^= difference << Size;
    lower.bits ^= difference;
  }
};

}  // namespace gridbox::spill::solver
