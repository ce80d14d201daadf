#pragma once

#include <cstdint>
#include <vector>

#include "spill/screenshot/blobs.hpp"

namespace gridbox::spill::screenshot {

/// The kind of blob that covers a cell of a candidate grid. On the real board, the edges of every
/// blob line up with the grid.
enum class CoveringBlobKind : std::uint8_t {
  Tile,        ///< A blob that is exactly this cell.
  Patch,       ///< A blob of a few cells that lines up with the grid.
  LargePatch,  ///< A large blob that lines up with the grid: the flood, or by chance the
               ///< background.
  Fragment,    ///< A blob smaller than a cell, as when noise or a symbol splits a tile.
  Edges,       ///< No blob, because nearly all of the cell's pixels are on edges.
  Background,  ///< A blob that does not line up with the grid.
};

/// Classifies every cell of a grid, in row-major order.
[[nodiscard]] std::vector<CoveringBlobKind> classify_cells(const Image& picture,
                                                           const BlobMap& blobs,
                                                           const PixelGrid& lattice);

}  // namespace gridbox::spill::screenshot
