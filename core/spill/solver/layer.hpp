#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

#include "spill/rules/board.hpp"
#include "spill/solver/hot.hpp"

namespace gridbox::spill::solver {

/// One machine word of a bitset.
using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

[[nodiscard]] constexpr int words_for(int bits) { return (bits + kWordBits - 1) / kWordBits; }

/// A state's parent in the previous layer, and the move played from it.
struct BackPointer {
  std::uint32_t parent : 24;
  std::uint32_t move : 8;
};

/// The search's bookkeeping for one state.
struct StateInfo {
  Word next_moves;            ///< A bit for each colour that is worth playing next.
  std::uint32_t parent : 24;  ///< The parent state's index in the previous layer.
  std::uint32_t move : 8;     ///< The colour that led here.
  std::uint16_t bound;        ///< A lower bound on the paid moves that remain.
  std::uint16_t size;         ///< How many regions the reach holds.
};
static_assert(kMaxColors <= kWordBits);

/// The limits by which a search step prunes the states that it generates.
struct PruningLimits {
  int max_bound = 0;      ///< States whose lower bound exceeds this are dropped.
  int endgame_steps = 0;  ///< How many steps the endgame test looks at, or 0 to skip it.
  /// No parent has a greater lower bound than this, and so no child has.
  int parent_bound = std::numeric_limits<int>::max();
};

/// The most states in a layer, since `StateInfo::parent` has 24 bits.
inline constexpr int kMaxWidth = 1 << 24;

/// A pointer to one state in a layer: its `StateInfo`, followed by its **reach**. The reach is a
/// bitset of the regions that the flood contains or touches.
struct StatePointer {
  static constexpr std::size_t kNodeWords = sizeof(StateInfo) / sizeof(Word);

  const Word* words = nullptr;

  [[nodiscard]] const Word* reach() const { return words + kNodeWords; }

  [[nodiscard]] StateInfo node() const {
    StateInfo copy;
    std::memcpy(&copy, words, sizeof copy);
    return copy;
  }
};

/// One level of the breadth-first search: the states at the same depth, packed into one array.
class SearchLayer {
public:
  explicit SearchLayer(int regions) : stride_(StatePointer::kNodeWords + words_for(regions)) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] StatePointer operator[](int index) const { return {&words_[index * stride_]}; }
  [[nodiscard]] int index_of(StatePointer state) const {
    return static_cast<int>((state.words - words_.data()) / stride_);
  }
  [[nodiscard]] std::span<const Word> words() const { return {words_.data(), size_ * stride_}; }
  [[nodiscard]] std::size_t words_per_state() const { return stride_; }
  [[nodiscard]] std::size_t bytes_per_state() const { return stride_ * sizeof(Word); }

  /// Keeps the first states and makes room for the rest, which the caller then sets.
  void resize(int size) {
    size_ = size;
    if (words_.size() < size * stride_) words_.resize(std::max(size, kLeastRoom) * stride_);
  }

  /// Makes room for `count` more states, and returns the first word of the first.
  [[nodiscard]] Word* append(int count) {
    const int first = size_;
    resize(first + count);
    return words_.data() + (first * stride_);
  }

  void set(int index, StatePointer state) {
    Word* const copy = &words_[index * stride_];
    GRIDBOX_SHORT_LOOP
    for (std::size_t word = 0, words = stride_; word < words; ++word) {
      copy[word] = state.words[word];
    }
  }
  void set_node(int index, StateInfo node) {
    std::memcpy(&words_[index * stride_], &node, sizeof node);
  }
  [[nodiscard]] Word* reach(int index) {
    return &words_[(index * stride_) + StatePointer::kNodeWords];
  }

private:
  /// The first allocation holds this many states, so that small layers need no other.
  static constexpr int kLeastRoom = 128;

  std::size_t stride_;
  int size_ = 0;
  std::vector<Word> words_;
};

}  // namespace gridbox::spill::solver
