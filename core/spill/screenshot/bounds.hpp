#pragma once

#include <optional>

#include "spill/screenshot/blobs.hpp"

namespace gridbox::spill::screenshot {

/// A candidate for the board's position in the image, with a score.
struct GridCandidate {
  PixelGrid grid;
  double weight = 0;         ///< How much of the image this grid explains. The highest score wins.
  bool is_flawless = false;  ///< Whether every cell has a flat colour and lines up with the grid.
  /// The cells along each side whose position as the board's edge is uncertain.
  std::vector<int> doubtful = {};
};

/// Finds the part of a whole-image grid that is the board, if any. It starts from the core, the
/// rectangle that is densest in small aligned blobs, and adds neighbouring rows and columns that
/// have the core's colours.
[[nodiscard]] std::optional<GridCandidate> find_bounds(const Image& picture, const BlobMap& blobs,
                                                       const PixelGrid& lattice);

}  // namespace gridbox::spill::screenshot
