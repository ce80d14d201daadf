#pragma once

#include <array>

#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {

/// Transposes a block of states for bit slicing, one word of the reach at a time. That gives 64
/// **slices**, one for each region, with a bit for each state that has the region. One instruction
/// on a slice then acts on the whole block.
///
/// Before it is transposed, a block is up to 64 **rows**: vectors with one state in each word. Row
/// `i` becomes bit `i` of each word of a slice. A small block has few rows, and costs less.
template <class L>
struct BitMatrix {
  /// Returns how many rows hold this many states.
  [[nodiscard]] GRIDBOX_HOT static int rows_for(int states) {
    return (states + L::kWords - 1) / L::kWords;
  }

  /// Turns the first `rows` of 64 vectors into slices. The other rows' lanes are unspecified.
  ///
  /// It transposes each 64×64 square of bits by swapping quarters of six sizes, in any order. Three
  /// rounds at a time touch only eight rows, which stay in registers.
  GRIDBOX_HOT static void to_slices(L* square, int rows) {
    for (int row = 0; row < rows; row += 8) swap_among_eight<1>(square + row, square + row);
    if (rows > 32) {
      for (int row = 0; row < 8; ++row) swap_among_eight<8>(square + row, square + row);
      return;
    }
    rows > 8 ? swap_all<8>(square, rows) : unfold<8>(square);
    rows > 16 ? swap_all<16>(square, rows) : unfold<16>(square);
    unfold<32>(square);
  }

  /// Turns 64 slices back into the first `rows` of `square`, which has room for 64.
  GRIDBOX_HOT static void to_rows(const L* slices, L* square, int rows) {
    if (rows > 32) {
      for (int row = 0; row < 8; ++row) swap_among_eight<8>(slices + row, square + row);
    } else {
      fold<32>(slices, square);
      rows > 16 ? swap_all<16>(square, rows) : fold<16>(square, square);
      rows > 8 ? swap_all<8>(square, rows) : fold<8>(square, square);
    }
    for (int row = 0; row < rows; row += 8) swap_among_eight<1>(square + row, square + row);
  }

private:
  /// The lower half of every 2 × `Size` bits: 0x5555…, 0x3333…, 0x0f0f… and so on.
  template <int Size>
  static constexpr Word kLowHalves = ~Word{0} / ((Word{1} << Size) + 1);

  template <int Stride>
  GRIDBOX_HOT static void swap_among_eight(const L* from, L* to) {
    std::array<L, 8> rows;
    for (int i = 0; i < 8; ++i) rows[i] = from[i * Stride];
    for (const int i : {0, 1, 2, 3}) swap_quarters<4 * Stride>(rows[i], rows[i + 4]);
    for (const int i : {0, 1, 4, 5}) swap_quarters<2 * Stride>(rows[i], rows[i + 2]);
    for (const int i : {0, 2, 4, 6}) swap_quarters<Stride>(rows[i], rows[i + 1]);
    for (int i = 0; i < 8; ++i) to[i * Stride] = rows[i];
  }

  /// One round of swaps, on the first `rows` rows and their partners.
  template <int Size>
  GRIDBOX_HOT static void swap_all(L* square, int rows) {
    for (int first = 0; first < rows; first += 2 * Size) {
      for (int i = 0; i < Size; ++i) {
        swap_quarters<Size>(square[first + i], square[first + Size + i]);
      }
    }
  }

  /// A round of swaps for when only the first `Size` rows hold states.
  template <int Size>
  GRIDBOX_HOT static void unfold(L* square) {
    for (int row = 0; row < Size; ++row) square[row + Size].bits = square[row].bits >> Size;
  }

  /// A round of swaps for when only the first `Size` rows of the result are wanted.
  template <int Size>
  GRIDBOX_HOT static void fold(const L* from, L* to) {
    for (int row = 0; row < Size; ++row) {
      to[row] = blend<Size>(from[row], {from[row + Size].bits << Size});
    }
  }

  template <int Size>
  GRIDBOX_HOT static void swap_quarters(L& upper, L& lower) {
    if constexpr (Size >= 16) {
      // This form compiles to blends, which move whole groups of 16 bits in one instruction.
      const L old_upper = upper;
      upper = blend<Size>(upper, {lower.bits << Size});
      lower = blend<Size>({old_upper.bits >> Size}, lower);
    } else {
      const auto difference = ((upper.bits >> Size) ^ lower.bits) & kLowHalves<Size>;
      upper.bits ^= difference << Size;
      lower.bits ^= difference;
    }
  }

  /// Takes the lower half of every 2 × `Size` bits from `low`, and the upper half from `high`.
  template <int Size>
  [[nodiscard]] GRIDBOX_HOT static L blend(const L& low, const L& high) {
    return {(low.bits & kLowHalves<Size>) | (high.bits & ~kLowHalves<Size>)};
  }
};

}  // namespace gridbox::spill::solver
