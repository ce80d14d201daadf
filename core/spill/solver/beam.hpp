#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "spill/solver/stepper.hpp"

namespace gridbox::spill::solver {

/// A breadth-first search by paid moves, with a cap on the width of a layer. One that never meets
/// its cap has tried everything that matters, so beam search and proof are one routine.
/// All lengths count paid moves.
class Beam {
public:
  /// Starts at the root. Both arguments must outlive the beam.
  Beam(const RegionGraph& graph, Stepper& stepper);

  /// A beam that goes on from this one's `width` best states, and must end before this one moves.
  [[nodiscard]] Beam branch(int width) const;

  /// Goes one move deeper, in search of a solution shorter than `to_beat`. Without that it skips
  /// the bounds, and so ranks its states poorly.
  void advance(std::optional<int> to_beat, int width);

  [[nodiscard]] bool exhausted() const { return least_bound_ == Stepper::kNoBound; }
  [[nodiscard]] int size() const { return layer_.size(); }
  [[nodiscard]] int depth() const { return first_depth_ + static_cast<int>(trail_.size()); }

  /// Whether it has reached a flooded board.
  [[nodiscard]] bool solved() const { return least_bound_ == 0; }

  /// Whether going on could lead to a solution shorter than `to_beat`.
  [[nodiscard]] bool can_beat(int to_beat) const { return depth() + least_bound_ < to_beat; }

  /// No solution is shorter than both this and every `to_beat` that it was given.
  [[nodiscard]] int lower_bound() const { return lower_bound_; }

  /// The moves to its most promising state, as colours of the board. It must not be exhausted.
  [[nodiscard]] Moves best_line() const;

  /// What a beam of this length holds for each state of its width.
  [[nodiscard]] std::size_t bytes_per_state(int length) const;

private:
  /// How a state came from the layer before.
  struct Step {
    std::uint32_t parent : 24;
    std::uint32_t move : 8;
  };

  Beam(const Beam& trunk, std::vector<int> places);

  void record_layer();

  const RegionGraph* graph_;
  Stepper* stepper_;
  Layer layer_;
  std::vector<std::vector<Step>> trail_;  ///< For each layer after its first.
  int least_bound_ = 0;
  int best_place_ = 0;  ///< Of the most promising state in the last layer that it finished.
  int lower_bound_ = 0;
  int set_aside_ = Stepper::kNoBound;  ///< The least depth plus bound of what found no room.

  // Where a branch left its trunk.
  const Beam* trunk_ = nullptr;
  std::vector<int> places_in_trunk_;
  int first_depth_ = 0;
};

}  // namespace gridbox::spill::solver
