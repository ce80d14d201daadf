#pragma once

#include <optional>
#include <vector>

#include "spill/screenshot/lattice.hpp"
#include "spill/screenshot/reading.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// The cells of a lattice that are the board.
struct BoardBounds {
  CellRectangle cells;
  std::vector<Doubt> doubts;  ///< One for each side that could nearly as well lie elsewhere.
};

/// Finds the board on a lattice, starting from the rectangle `start`.
///
/// Each rectangle gets a score. Cells in the board's colours add to it, and other cells take from
/// it. So does a stretch of its outline where nothing changes, which tells the flood from a
/// background of the same colour. A square gets a bonus.
[[nodiscard]] std::optional<BoardBounds> find_bounds(const CellSampler& sampler,
                                                     const Lattice& lattice,
                                                     const CellRectangle& start);

}  // namespace gridbox::spill::screenshot
