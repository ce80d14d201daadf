#pragma once

#include "spill/screenshot/palette.hpp"

namespace gridbox::spill::screenshot {

/// Looks for signs that two of the board's colours were read as one, or one as two.
[[nodiscard]] std::vector<Doubt> check_colors(const MeasuredCells& cells,
                                              const Classification& found,
                                              std::span<const ColorVector> buttons);

}  // namespace gridbox::spill::screenshot
