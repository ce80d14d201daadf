#pragma once

#include "spill/screenshot/image.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// Searches a whole picture for a board. `colors` is the number of its colours, if it is known.
[[nodiscard]] std::optional<Reading> search_for_board(const ImagePyramid& picture,
                                                      std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
