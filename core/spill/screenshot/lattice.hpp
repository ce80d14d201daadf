#pragma once

#include <span>
#include <vector>

#include "spill/screenshot/blobs.hpp"

namespace gridbox::spill::screenshot {

/// Returns candidate grids, each covering the whole image, that the board's cells might lie on.
///
/// In any drawing style, a cell with no neighbour of its own colour is one blob, and all such blobs
/// have the same size. So for each common blob size, this finds the spacing of the blobs' centres.
[[nodiscard]] std::vector<PixelGrid> find_lattices(std::span<const Blob> blobs, int width,
                                                   int height);

}  // namespace gridbox::spill::screenshot
