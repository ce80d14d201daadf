#pragma once

#include <cstdint>
#include <vector>

#include "spill/picture/blobs.hpp"

namespace gridbox::spill::picture {

/// What a cell of a lattice lies in. Each patch of a board begins and ends on the lattice's lines.
enum class Cover : std::uint8_t {
  Tile,        ///< A blob of just this cell.
  Patch,       ///< A small blob that keeps to the lattice.
  Slab,        ///< A large one: a flood, or by chance a background.
  Scrap,       ///< A blob smaller than a tile. Noise or a sign may have cut one into pieces.
  Edges,       ///< Hardly any plain pixels.
  Background,  ///< A blob that does not keep to the lattice.
};

/// Row by row.
[[nodiscard]] std::vector<Cover> find_covers(const Picture& picture, const Blobs& blobs,
                                             const Grid& lattice);

}  // namespace gridbox::spill::picture
