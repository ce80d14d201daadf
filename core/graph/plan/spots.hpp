#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "graph/level/level.hpp"

namespace gridbox::graph::plan {

/// A tile of a level's map, counted row by row.
using Spot = std::int16_t;
inline constexpr Spot kNowhere = -1;

/// A set of spots. It tracks which of its words may be in use, so that an operation costs only as
/// much as the rows that it touches.
class Spots {
public:
  Spots() = default;
  explicit Spots(Spot only) { add(only); }

  [[nodiscard]] bool has(Spot spot) const { return (words_[spot / kBits] & bit(spot)) != 0; }
  [[nodiscard]] bool any() const { return meets(*this); }

  void add(Spot spot) {
    words_[spot / kBits] |= bit(spot);
    first_ = std::min(first_, spot / kBits);
    end_ = std::max(end_, (spot / kBits) + 1);
  }

  void remove(Spot spot) { words_[spot / kBits] &= ~bit(spot); }

  [[nodiscard]] int count() const {
    int count = 0;
    for (int i = first_; i < end_; ++i) count += std::popcount(words_[i]);
    return count;
  }

  /// `index` must be less than the count.
  [[nodiscard]] Spot nth(int index) const {
    int i = first_;
    for (; index >= std::popcount(words_[i]); ++i) index -= std::popcount(words_[i]);
    std::uint64_t word = words_[i];
    for (; index > 0; --index) word &= word - 1;
    return (i * kBits) + std::countr_zero(word);
  }

  [[nodiscard]] bool meets(const Spots& other) const {
    for (int i = std::max(first_, other.first_); i < std::min(end_, other.end_); ++i) {
      if ((words_[i] & other.words_[i]) != 0) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_within(const Spots& other) const {
    for (int i = first_; i < end_; ++i) {
      if ((words_[i] & ~other.words_[i]) != 0) return false;
    }
    return true;
  }

  /// `visit` may remove the spot that it is given.
  void for_each(auto&& visit) const {
    for (int i = first_; i < end_; ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
        visit(static_cast<Spot>((i * kBits) + std::countr_zero(word)));
      }
    }
  }

  /// Returns whether any was removed.
  bool keep_if(auto&& is_kept) {
    bool has_shrunk = false;
    for_each([&](Spot spot) {
      if (is_kept(spot)) return;
      remove(spot);
      has_shrunk = true;
    });
    return has_shrunk;
  }

  Spots& operator|=(const Spots& other) {
    for (int i = other.first_; i < other.end_; ++i) words_[i] |= other.words_[i];
    first_ = std::min(first_, other.first_);
    end_ = std::max(end_, other.end_);
    return *this;
  }

  Spots& operator&=(const Spots& other) {
    for (int i = first_; i < end_; ++i) words_[i] &= other.words_[i];
    first_ = std::max(first_, other.first_);
    end_ = std::min(end_, other.end_);
    return *this;
  }

  Spots& operator-=(const Spots& other) {
    for (int i = first_; i < end_; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }

  friend Spots operator&(Spots a, const Spots& b) { return a &= b; }
  friend Spots operator-(Spots a, const Spots& b) { return a -= b; }

private:
  static constexpr int kBits = 64;
  static constexpr int kWords = kMaxMapSide * kMaxMapSide / kBits;

  [[nodiscard]] static std::uint64_t bit(Spot spot) { return std::uint64_t{1} << (spot % kBits); }

  std::array<std::uint64_t, kWords> words_{};
  int first_ = kWords;
  int end_ = 0;
};

}  // namespace gridbox::graph::plan
