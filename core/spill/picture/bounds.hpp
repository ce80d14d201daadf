#pragma once

#include <optional>

#include "spill/picture/blobs.hpp"

namespace gridbox::spill::picture {

struct Fit {
  Grid grid;
  double weight = 0;         ///< How much of the picture it explains. The board has the most.
  bool is_flawless = false;  ///< Every square is plain, and lies in a blob that keeps to the grid.
  std::vector<int> doubtful =
      {};  ///< The squares along each side that may not be the board's edge.
};

/// The part of a lattice that is a board, if any is. It begins with the **core**, the rectangle
/// that is fullest of small patches, and grows from there by lines that have the core's colours.
[[nodiscard]] std::optional<Fit> find_bounds(const Picture& picture, const Blobs& blobs,
                                             const Grid& lattice);

}  // namespace gridbox::spill::picture
