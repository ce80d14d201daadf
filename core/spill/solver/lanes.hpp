#pragma once

#include <bit>
#include <climits>
#include <cstddef>
#include <cstring>

#include "spill/solver/hot.hpp"
#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

using Vector128 [[gnu::vector_size(16)]] = Word;
using Vector256 [[gnu::vector_size(32)]] = Word;
using Vector512 [[gnu::vector_size(64)]] = Word;

/// A SIMD bit mask over a block of states. Each state has one bit, which is called its **lane**.
template <class Vector>
struct alignas(sizeof(Vector)) LaneMask {
  static constexpr int kCount = sizeof(Vector) * CHAR_BIT;
  static constexpr int kWords = kCount / kWordBits;

  Vector bits{};

  [[nodiscard]] GRIDBOX_HOT static LaneMask each_word(Word value) { return {Vector{} | value}; }

  GRIDBOX_HOT friend LaneMask operator&(const LaneMask& a, const LaneMask& b) {
    return {a.bits & b.bits};
  }
  GRIDBOX_HOT friend LaneMask operator|(const LaneMask& a, const LaneMask& b) {
    return {a.bits | b.bits};
  }
  GRIDBOX_HOT LaneMask operator~() const { return {~bits}; }
  GRIDBOX_HOT void operator&=(const LaneMask& other) { bits &= other.bits; }
  GRIDBOX_HOT void operator|=(const LaneMask& other) { bits |= other.bits; }

  // These use memcpy to touch one word only. A subscript would load or store the whole vector.

  [[nodiscard]] GRIDBOX_HOT Word word(int index) const {
    Word value = 0;
    std::memcpy(&value, reinterpret_cast<const std::byte*>(&bits) + (index * sizeof value),
                sizeof value);
    return value;
  }

  GRIDBOX_HOT void set_word(int index, Word value) {
    std::memcpy(reinterpret_cast<std::byte*>(&bits) + (index * sizeof value), &value, sizeof value);
  }

  [[nodiscard]] GRIDBOX_HOT bool any() const {
    if constexpr (kWords == 1) {
      return bits != 0;
    } else {
#if __has_builtin(__builtin_reduce_or)
      return __builtin_reduce_or(bits) != 0;
#else
      Word merged = 0;
      for (int i = 0; i < kWords; ++i) merged |= bits[i];
      return merged != 0;
#endif
    }
  }

  [[nodiscard]] GRIDBOX_HOT int count() const {
    int total = 0;
    for (int i = 0; i < kWords; ++i) total += std::popcount(word(i));
    return total;
  }
};

/// Iterates over the indexes of a word's set bits, lowest first: `for (int bit : SetBits{word})`.
struct SetBits {
  Word rest = 0;

  [[nodiscard]] GRIDBOX_HOT SetBits begin() const { return *this; }
  [[nodiscard]] GRIDBOX_HOT static SetBits end() { return {}; }
  GRIDBOX_HOT int operator*() const { return std::countr_zero(rest); }
  GRIDBOX_HOT void operator++() { rest &= rest - 1; }
  GRIDBOX_HOT bool operator!=(SetBits other) const { return rest != other.rest; }
};

}  // namespace gridbox::spill::solver
