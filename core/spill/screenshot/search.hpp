#pragma once

#include <functional>

#include "spill/screenshot/grid_reader.hpp"
#include "spill/screenshot/lattice.hpp"

namespace gridbox::spill::screenshot {

/// Finds blobs and lattices in a picture at one scale after another, from the coarsest, until
/// `visit` returns true. A coarse scale is quick and smooths out noise, and a fine one shows small
/// tiles.
void for_each_scale(const ImagePyramid& picture,
                    const std::function<bool(std::span<const Blob>, std::span<const Lattice>)>& visit);

/// Searches a whole picture for a board. `colors` is the number of its colours, if it is known.
[[nodiscard]] std::optional<Reading> search_for_board(const ImagePyramid& picture,
                                                      std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
