#pragma once

#include <span>

#include "spill/screenshot/blobs.hpp"
#include "spill/screenshot/reading.hpp"
#include "spill/screenshot/square_check.hpp"

namespace gridbox::spill::screenshot {

/// A reading, and how well it explains its part of the picture.
struct CheckedReading {
  Reading reading;
  GridFit fit;
};

/// Reads the colours of a rectangle of cells, and checks them against the picture. The blobs are
/// searched for the app's buttons. `colors` is the number of colours, if it is known.
[[nodiscard]] CheckedReading read_grid(const CellSampler& sampler, const CellRectangle& cells,
                                       std::span<const Blob> blobs, std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
