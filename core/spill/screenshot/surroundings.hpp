#pragma once

#include <span>

#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// The most rows or columns that are looked for behind a cover, such as a banner.
inline constexpr int kDeepestCover = 8;

/// Whether the start of another row or column shows just outside one side of a board. The rest of
/// that line is cropped or covered.
[[nodiscard]] bool has_partial_line(const CellSampler& sampler, const CellRectangle& cells,
                                    Side side);

/// Whether what lies outside one side of a board suggests that the board goes on there.
[[nodiscard]] bool may_go_on(const CellSampler& sampler, const CellRectangle& cells, Side side,
                             std::span<const Rgb> palette);

}  // namespace gridbox::spill::screenshot
