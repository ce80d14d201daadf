#pragma once

#include <cstdint>

namespace gridbox {

/// The SplitMix64 random number generator (Steele, Lea and Flood, 2014). Links and saves identify
/// their content by a seed, so the sequence must never change. The standard library's distributions
/// are not used, because they differ between implementations.
class Random {
public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += kStep;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// Returns an integer from 0 to `bound` - 1. The modulo bias is under 2^-32.
  constexpr int below(int bound) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  /// Returns a number in [0, 1), like JavaScript's `Math.random`.
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  /// Skips the next `count` numbers, in constant time.
  constexpr void skip(std::uint64_t count) { state_ += count * kStep; }

private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15U;

  std::uint64_t state_;
};

}  // namespace gridbox
