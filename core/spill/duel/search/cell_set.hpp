#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gridbox::spill::duel::search {

inline constexpr int kWordBits = 64;

/// A bitboard: a set of cells, with one bit for each.
template <int Words>
class CellSet {
public:
  void add(int cell) { words_[cell / kWordBits] |= std::uint64_t{1} << (cell % kWordBits); }

  [[nodiscard]] bool any() const {
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words_) bits |= word;
    return bits != 0;
  }

  [[nodiscard]] int count() const {
    int cells = 0;
    for (const std::uint64_t word : words_) cells += std::popcount(word);
    return cells;
  }

  [[nodiscard]] bool contains(const CellSet& other) const { return !(other - *this).any(); }

  /// Mixes the set into a hash, whose high bits are the best mixed.
  [[nodiscard]] std::uint64_t hash(std::uint64_t seed = 0) const {
    constexpr std::uint64_t kMultiplier = 0x9e3779b97f4a7c15U;
    for (const std::uint64_t word : words_) {
      seed = (seed ^ word) * kMultiplier;
      seed ^= seed >> 32U;
    }
    return seed * kMultiplier;
  }

  /// Adds `places` to the index of each cell. It must be from 1 to 63.
  [[nodiscard]] CellSet operator<<(int places) const {
    CellSet moved;
    moved.words_[0] = words_[0] << places;
    for (int i = 1; i < Words; ++i) {
      moved.words_[i] = (words_[i] << places) | (words_[i - 1] >> (kWordBits - places));
    }
    return moved;
  }

  /// Subtracts `places` from the index of each cell. It must be from 1 to 63.
  [[nodiscard]] CellSet operator>>(int places) const {
    CellSet moved;
    for (int i = 0; i + 1 < Words; ++i) {
      moved.words_[i] = (words_[i] >> places) | (words_[i + 1] << (kWordBits - places));
    }
    moved.words_[Words - 1] = words_[Words - 1] >> places;
    return moved;
  }

  [[nodiscard]] CellSet operator|(const CellSet& other) const {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a | b; });
  }
  [[nodiscard]] CellSet operator&(const CellSet& other) const {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & b; });
  }
  /// Returns the cells of this set that are not in the other.
  [[nodiscard]] CellSet operator-(const CellSet& other) const {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
  }

  bool operator==(const CellSet& other) const {
    return !combine(other, [](std::uint64_t a, std::uint64_t b) { return a ^ b; }).any();
  }

private:
  [[nodiscard]] CellSet combine(const CellSet& other, auto operation) const {
    CellSet result;
    for (int i = 0; i < Words; ++i) result.words_[i] = operation(words_[i], other.words_[i]);
    return result;
  }

  std::array<std::uint64_t, Words> words_{};
};

}  // namespace gridbox::spill::duel::search
