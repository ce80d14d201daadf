#pragma once

#include <cstddef>
#include <vector>

#include "spill/solver/layer_builder.hpp"

namespace gridbox::spill::solver {

/// A beam search: a breadth-first search with a cap on the number of states in a layer. If no layer
/// reaches the cap, the search is exhaustive, so the same class also proves optimality.
///
/// Lengths here count only "paid" moves. A move that eliminates a colour is "free", because every
/// solution has exactly one for each colour (see `docs/solver.md`).
class BeamSearch {
public:
  /// Starts at the root. Both arguments must outlive the beam.
  BeamSearch(const RegionGraph& graph, LayerBuilder& builder);

  /// A beam that starts from this one's `width` best states. It refers to this beam's last layer,
  /// so it is valid only until this beam advances.
  [[nodiscard]] BeamSearch branch(int width) const;

  /// Goes one move deeper, in search of a solution shorter than `to_beat`. Without `to_beat` it
  /// computes no lower bounds, which is faster but ranks the states poorly.
  void advance(std::optional<int> to_beat, int width);

  [[nodiscard]] bool exhausted() const { return least_bound_ == LayerBuilder::kNoBound; }
  [[nodiscard]] int size() const { return layer_.size(); }
  [[nodiscard]] int depth() const { return first_depth_ + static_cast<int>(back_pointers_.size()); }

  /// Whether it has reached a flooded board.
  [[nodiscard]] bool solved() const { return least_bound_ == 0; }

  /// Whether continuing could lead to a solution shorter than `to_beat`.
  [[nodiscard]] bool can_beat(int to_beat) const { return depth() + least_bound_ < to_beat; }

  /// Returns a lower bound on the length of any solution that is shorter than the best one known.
  [[nodiscard]] int lower_bound() const { return lower_bound_; }

  /// Returns the moves that lead to the best-ranked state. The beam must not be exhausted.
  [[nodiscard]] Moves best_moves() const;

  /// The memory that a beam of `length` layers needs for each state of its width.
  [[nodiscard]] std::size_t bytes_per_state(int length) const;

private:
  BeamSearch(const BeamSearch& source, std::vector<int> indexes);

  void record_layer();

  const RegionGraph* graph_;
  LayerBuilder* builder_;
  SearchLayer layer_;
  /// One list for each layer after the first.
  std::vector<std::vector<BackPointer>> back_pointers_;
  int least_bound_ = 0;
  int best_index_ = 0;  ///< The index of the best-ranked state in the last complete layer.
  int lower_bound_ = 0;
  /// A lower bound on any solution through a state that was dropped to keep within the width.
  int dropped_bound_ = LayerBuilder::kNoBound;

  // If this beam was made by `branch`: the beam, the states and the depth that it started from.
  const BeamSearch* source_ = nullptr;
  std::vector<int> start_indexes_;
  int first_depth_ = 0;
};

}  // namespace gridbox::spill::solver
