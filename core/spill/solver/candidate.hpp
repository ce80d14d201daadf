#pragma once

#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// A state that may get a place in the next layer.
struct Candidate {
  /// Lower is more promising, and a state always ranks before those that it dominates. A move of
  /// the bound is worth 16 regions.
  [[nodiscard]] static int rank_of(Node node) { return (16 * node.bound) - node.size; }

  State state;
  int rank = 0;
  int side = 0;  ///< Scratch for `cluster`: 1 if it holds the dividing region.
};

}  // namespace gridbox::spill::solver
