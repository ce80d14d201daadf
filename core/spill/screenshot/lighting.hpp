#pragma once

#include <vector>

#include "spill/screenshot/color_vector.hpp"
#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

/// Returns the cells' colours as they would be in even light. The cells are in row-major order.
///
/// Nearby cells of nearly the same colour are taken to have the same colour, so their difference
/// measures the light. Two smooth fields are fitted to those differences: a gain, as in a shadow or
/// a vignette, and a haze of white, as in gloss.
[[nodiscard]] std::vector<ColorVector> even_out_light(std::vector<ColorVector> colors,
                                                      BoardSize size);

}  // namespace gridbox::spill::screenshot
