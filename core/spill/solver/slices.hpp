#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "spill/solver/lanes.hpp"
#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// A block of states turned on its side: for each region, the lanes whose reach holds it. One
/// instruction then does for the whole block what it would have done for one state.
template <class L>
class Slices {
public:
  /// The reach in each lane.
  using Sources = std::array<const Word*, L::kCount>;

  /// The slice at index `regions` exists and is always empty.
  explicit Slices(int regions) : words_(words_for(regions)), slices_((words_ * kWordBits) + 1) {}

  GRIDBOX_HOT L& operator[](int region) { return slices_[region]; }
  GRIDBOX_HOT const L& operator[](int region) const { return slices_[region]; }
  [[nodiscard]] GRIDBOX_HOT L* data() { return slices_.data(); }

  GRIDBOX_HOT void load(const Sources& sources) {
    for (int word = 0; word < words_; ++word) {
      for (int bit = 0; bit < kWordBits; ++bit) {
        L gathered;
        for (int part = 0; part < L::kWords; ++part) {
          gathered.set_word(part, sources[(part * kWordBits) + bit][word]);
        }
        slices_[(word * kWordBits) + bit] = gathered;
      }
    }
    transpose();
  }

  /// Turns the block upright again, after which only `reach_word` reads it.
  GRIDBOX_HOT void unslice() { transpose(); }

  [[nodiscard]] GRIDBOX_HOT Word reach_word(int part, int bit, int word) const {
    return slices_[(word * kWordBits) + bit].word(part);
  }

private:
  /// Transposes each 64×64 square of bits by swapping ever smaller quarters. Three rounds at a time
  /// touch only eight rows, which stay in registers.
  GRIDBOX_HOT void transpose() {
    for (int word = 0; word < words_; ++word) {
      L* const square = &slices_[word * kWordBits];
      for (int row = 0; row < 8; ++row) swap_among_eight<8>(square + row);
      for (int row = 0; row < kWordBits; row += 8) swap_among_eight<1>(square + row);
    }
  }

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

  int words_;
  std::vector<L> slices_;
};

}  // namespace gridbox::spill::solver
