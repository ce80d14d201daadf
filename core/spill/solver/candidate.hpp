#pragma once

#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// A child state, before the dominance filter and the width decide whether it is kept.
struct Candidate {
  /// Lower is more promising, and a state always ranks before those that it dominates. The weight
  /// of 16 regions to a move was chosen by timing random boards (see `docs/solver.md`).
  [[nodiscard]] static int rank_of(Node node) { return (16 * node.bound) - node.size; }

  State state;
  int rank = 0;
  int side = 0;  ///< Scratch for `cluster`: 1 if its reach has the splitting region.
};

}  // namespace gridbox::spill::solver
