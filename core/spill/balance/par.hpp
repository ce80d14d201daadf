#pragma once

#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// Finds par, the length of the shortest solution, within the game's fixed search budget. The
/// budget counts work and not time, so every device gets the same par. If the budget runs out, the
/// result is the best solution found and is not `optimal()`.
[[nodiscard]] Solution find_par(const Board& board,
                                std::function<void(const Solution&)> on_progress = nullptr);

}  // namespace gridbox::spill
