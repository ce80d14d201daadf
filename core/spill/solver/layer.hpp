#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "spill/board.hpp"

namespace gridbox::spill::solver {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

[[nodiscard]] constexpr int words_for(int bits) { return (bits + kWordBits - 1) / kWordBits; }

/// What the search knows about a state besides its reach.
struct Node {
  Word next_moves;            ///< A bit for each colour that is worth playing next.
  std::uint32_t parent : 24;  ///< Its index in the previous layer.
  std::uint32_t move : 8;     ///< The colour that led here.
  std::uint16_t bound;        ///< At least this many paid moves remain.
  std::uint16_t size;         ///< How many regions the reach holds.
};
static_assert(kMaxColors <= kWordBits);

/// Which children a step may drop.
struct Cutoff {
  int max_bound = 0;      ///< Those that need more paid moves than this.
  int endgame_steps = 0;  ///< How many steps the endgame test takes. With none, it is not run.
};

/// The most states in a layer, since `Node::parent` has 24 bits.
inline constexpr int kMaxWidth = 1 << 24;

/// A view of a state in a layer: its node, and then its reach. The reach has a bit for each region
/// that the flood owns or touches.
struct State {
  static constexpr std::size_t kNodeWords = sizeof(Node) / sizeof(Word);

  const Word* words = nullptr;

  [[nodiscard]] const Word* reach() const { return words + kNodeWords; }

  [[nodiscard]] Node node() const {
    Node copy;
    std::memcpy(&copy, words, sizeof copy);
    return copy;
  }
};

/// States that lie the same number of paid moves from the start.
class Layer {
public:
  explicit Layer(int regions) : stride_(State::kNodeWords + words_for(regions)) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] State operator[](int index) const { return {&words_[index * stride_]}; }
  [[nodiscard]] std::size_t bytes_per_state() const { return stride_ * sizeof(Word); }

  /// Keeps the first states and makes room for the rest, which the caller then sets.
  void resize(int size) {
    size_ = size;
    if (words_.size() < size * stride_) words_.resize(size * stride_);
  }

  void set(int index, State state) { std::copy_n(state.words, stride_, &words_[index * stride_]); }
  void set_node(int index, Node node) { std::memcpy(&words_[index * stride_], &node, sizeof node); }
  [[nodiscard]] Word* reach(int index) { return &words_[(index * stride_) + State::kNodeWords]; }

private:
  std::size_t stride_;
  int size_ = 0;
  std::vector<Word> words_;
};

}  // namespace gridbox::spill::solver
