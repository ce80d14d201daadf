#pragma once

#include <bit>
#include <climits>

#include "spill/solver/layer.hpp"

/// Marks the hot code. It is inlined into one entry point for each instruction set (see
/// `kernel.cpp`), so that the same source compiles to AVX2, SSE2, NEON and SIMD128 in one program.
#define GRIDBOX_HOT [[gnu::always_inline]] inline

namespace gridbox::spill::solver {

using Vector128 [[gnu::vector_size(16)]] = Word;
using Vector256 [[gnu::vector_size(32)]] = Word;

/// One bit for each of a block of states, in a `Word` or a vector of them.
template <class Vector>
struct alignas(sizeof(Vector)) Lanes {
  static constexpr int kCount = sizeof(Vector) * CHAR_BIT;
  static constexpr int kWords = kCount / kWordBits;

  Vector bits{};

  GRIDBOX_HOT friend Lanes operator&(const Lanes& a, const Lanes& b) { return {a.bits & b.bits}; }
  GRIDBOX_HOT friend Lanes operator|(const Lanes& a, const Lanes& b) { return {a.bits | b.bits}; }
  GRIDBOX_HOT Lanes operator~() const { return {~bits}; }
  GRIDBOX_HOT void operator&=(const Lanes& other) { bits &= other.bits; }
  GRIDBOX_HOT void operator|=(const Lanes& other) { bits |= other.bits; }

  [[nodiscard]] GRIDBOX_HOT Word word(int index) const {
    if constexpr (kWords == 1) {
      return bits;
    } else {
      return bits[index];
    }
  }

  GRIDBOX_HOT void set_word(int index, Word value) {
    if constexpr (kWords == 1) {
      bits = value;
    } else {
      bits[index] = value;
    }
  }

  /// Lanes 0 to `count` - 1.
  [[nodiscard]] GRIDBOX_HOT static Lanes first(int count) {
    Lanes lanes;
    for (int i = 0; i < kWords && count > 0; ++i, count -= kWordBits) {
      lanes.set_word(i, count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1);
    }
    return lanes;
  }

  [[nodiscard]] GRIDBOX_HOT bool any() const {
    Word merged = 0;
    for (int i = 0; i < kWords; ++i) merged |= word(i);
    return merged != 0;
  }

  [[nodiscard]] GRIDBOX_HOT bool all() const { return !(~*this).any(); }

  [[nodiscard]] GRIDBOX_HOT int count() const {
    int total = 0;
    for (int i = 0; i < kWords; ++i) total += std::popcount(word(i));
    return total;
  }
};

/// The places of a word's set bits, lowest first: `for (int bit : SetBits{word})`.
struct SetBits {
  Word rest = 0;

  [[nodiscard]] GRIDBOX_HOT SetBits begin() const { return *this; }
  [[nodiscard]] GRIDBOX_HOT static SetBits end() { return {}; }
  GRIDBOX_HOT int operator*() const { return std::countr_zero(rest); }
  GRIDBOX_HOT void operator++() { rest &= rest - 1; }
  GRIDBOX_HOT bool operator!=(SetBits other) const { return rest != other.rest; }
};

}  // namespace gridbox::spill::solver
