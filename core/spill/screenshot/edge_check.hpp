#pragma once

#include "spill/screenshot/reading.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Looks along each side of a board for signs that the board does not really end there.
[[nodiscard]] std::vector<Doubt> check_edges(const CellSampler& sampler, const CellRectangle& cells,
                                             const Reading& reading);

}  // namespace gridbox::spill::screenshot
