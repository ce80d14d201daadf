#pragma once

#include <functional>

#include "spill/screenshot/lattice.hpp"

namespace gridbox::spill::screenshot {

/// Takes the blobs and lattices of one scale, and returns whether to stop.
using ScaleVisitor = std::function<bool(std::span<const Blob>, std::span<const Lattice>)>;

/// Finds blobs and lattices in a picture at one scale after another, from the coarsest. A coarse
/// scale is quick and smooths out noise, and a fine one shows small tiles.
void for_each_scale(const ImagePyramid& picture, const ScaleVisitor& visit);

}  // namespace gridbox::spill::screenshot
