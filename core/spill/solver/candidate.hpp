#pragma once

#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// A newly generated state, which may still be dropped as dominated or as outside the beam's width.
struct CandidateState {
  /// Returns a state's rank, where lower is more promising. A state always ranks before those that
  /// it dominates. One move is weighted as 16 regions, which was tuned on random boards.
  [[nodiscard]] static int rank_of(StateInfo node) { return (16 * node.bound) - node.size; }

  StatePointer state;
  int rank = 0;
  int side = 0;  ///< Used by `cluster`: 1 if the reach contains the region being split on.
};

}  // namespace gridbox::spill::solver
