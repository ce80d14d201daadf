#pragma once

#include "spill/screenshot/reading.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Whether the start of another row or column shows just outside one side of a board. The rest of
/// that line is cropped or covered.
[[nodiscard]] bool has_partial_line(const CellSampler& sampler, const CellRectangle& cells,
                                    Side side);

/// Looks along each side of a board for signs that the board does not really end there.
[[nodiscard]] std::vector<Doubt> check_edges(const CellSampler& sampler, const CellRectangle& cells,
                                             const Reading& reading);

}  // namespace gridbox::spill::screenshot
