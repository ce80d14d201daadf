#pragma once

#include <array>
#include <span>
#include <vector>

#include "spill/screenshot/color_vector.hpp"
#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

/// A cell's colour as the picture shows it.
struct LitCell {
  ColorVector color;
  std::array<ColorVector, 2> slopes;  ///< Its change for each cell's width across, and down.
};

/// Returns the cells' colours as they would be in even light. The cells are in row-major order.
///
/// Nearby cells of nearly the same colour are taken to have the same colour, and so are the two
/// halves of a cell, so their differences measure the light. Two smooth fields are fitted to those
/// differences: a gain, as in a shadow or a vignette, and a haze of white, as in gloss.
[[nodiscard]] std::vector<ColorVector> even_out_light(std::span<const LitCell> cells,
                                                      BoardSize size);

}  // namespace gridbox::spill::screenshot
