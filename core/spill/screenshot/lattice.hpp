#pragma once

#include <span>
#include <vector>

#include "spill/screenshot/blobs.hpp"

namespace gridbox::spill::screenshot {

/// An endless grid that a board may lie on.
struct Lattice {
  Homography to_pixels;
  /// The cells that hold a blob of the usual size, in the rectangle that is fullest of them.
  std::vector<CellPosition> tiles;
  CellRectangle core;  ///< That rectangle.

  /// Returns how likely the lattice is. Both the number of its tiles and their size count, so that
  /// neither a few large buttons nor small text outweighs the board.
  [[nodiscard]] double strength() const {
    return (static_cast<double>(tiles.size()) - 2) * to_pixels.scale_at({});
  }
};

/// Returns the lattices that the most blobs lie on, the likeliest first.
///
/// In any drawing style, a cell with no neighbour of its own colour is one blob, and those blobs
/// are alike. Two adjacent ones suggest a lattice, which is then fitted to ever more distant ones,
/// so that it follows a tilt or perspective.
[[nodiscard]] std::vector<Lattice> find_lattices(std::span<const Blob> blobs);

}  // namespace gridbox::spill::screenshot
