#pragma once

#include "spill/screenshot/lattice.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// A reading that may be the picture's board.
struct BoardCandidate {
  Reading reading;
  double weight = 0;  ///< How much of the picture it explains. The highest weight wins.
  double share = 0;   ///< Its longer side, as a share of the picture's shorter side.
};

/// Finds the board on a lattice, reads it and checks it. Returns nothing if there is no board on
/// the lattice. `colors` is the number of colours, if it is known.
[[nodiscard]] std::optional<BoardCandidate> read_lattice(const ImagePyramid& picture,
                                                         const Lattice& lattice,
                                                         std::span<const Blob> blobs,
                                                         std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
