#pragma once

#include "spill/screenshot/image.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// Reads the board between corners that a person has placed, roughly. Its size is guessed if it is
/// not given.
[[nodiscard]] Reading read_within_corners(const ImagePyramid& picture, const Corners& corners,
                                          std::optional<BoardSize> size, std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
