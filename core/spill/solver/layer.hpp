#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "spill/board.hpp"

namespace gridbox::spill::solver {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

[[nodiscard]] constexpr int words_for(int bits) { return (bits + kWordBits - 1) / kWordBits; }

/// A search state: the set of regions that the flood owns or touches, a bit for each.
using Reach = std::span<const Word>;

/// What the search knows about a state besides its reach.
struct Node {
  std::uint32_t parent : 24;  ///< Its place in the layer before.
  std::uint32_t move : 8;     ///< The colour that led here.
  std::uint16_t bound;        ///< At least this many paid moves remain.
  std::uint16_t size;         ///< How many regions the reach holds.
};

/// As many states as `Node::parent` can number.
inline constexpr int kMaxWidth = 1 << 24;

/// What the sieve stores for each state that it keeps.
inline constexpr std::size_t kSieveBytesPerState = 48;

/// States that lie the same number of paid moves from the start.
class Layer {
public:
  explicit Layer(int regions) : words_(words_for(regions)) {}

  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] bool empty() const { return nodes_.empty(); }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] Reach reach(int state) const { return {&reaches_[state * words_], words_}; }

  /// Adds a state for the caller to fill in.
  std::pair<Node&, std::span<Word>> add(Node node) {
    const std::size_t first = nodes_.size() * words_;
    if (first == reaches_.size()) reaches_.resize(first + (kGrowth * words_));
    return {nodes_.emplace_back(node), {&reaches_[first], words_}};
  }

  void clear() { nodes_.clear(); }

private:
  static constexpr std::size_t kGrowth = 64;  // So that `add` seldom calls out of line.

  std::size_t words_;
  std::vector<Node> nodes_;
  std::vector<Word> reaches_;
};

}  // namespace gridbox::spill::solver
