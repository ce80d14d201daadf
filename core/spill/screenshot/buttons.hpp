#pragma once

#include <span>
#include <vector>

#include "spill/screenshot/blobs.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Returns the colours of the app's colour buttons, or none if it shows none. They are the blobs of
/// one size, outside the board, that have the most of the board's colours.
[[nodiscard]] std::vector<ColorVector> find_buttons(const CellSampler& sampler,
                                                    const CellRectangle& board,
                                                    std::span<const Blob> blobs,
                                                    std::span<const ColorVector> palette);

}  // namespace gridbox::spill::screenshot
