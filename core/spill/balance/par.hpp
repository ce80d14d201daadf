#pragma once

#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// The solver under the game's budget. The budget counts work, not time, so a board has the same
/// par on every device. A result that is not `optimal()` is only the best known.
[[nodiscard]] Solution find_par(const Board& board,
                                std::function<void(const Solution&)> on_progress = nullptr);

}  // namespace gridbox::spill
