#pragma once

#include <span>
#include <vector>

#include "spill/picture/blobs.hpp"

namespace gridbox::spill::picture {

/// Grids over a whole picture that its board might lie on.
///
/// Whatever the style, each square with no neighbour of its own colour is a blob, and all those
/// blobs have one size. So it takes each common size, and finds the spacing of their centres.
[[nodiscard]] std::vector<Grid> find_lattices(std::span<const Blob> blobs, int width, int height);

}  // namespace gridbox::spill::picture
