#include "spill/balance/par.hpp"

#include <algorithm>

namespace gridbox::spill {

Solution find_par(const Board& board, std::function<void(const Solution&)> on_progress) {
  // Up to about 20×20 with eight colours, the solver can usually prove its result, so it gets a few
  // seconds. On larger boards a proof is either quick or hopeless, so it gets much less.
  const int colors = std::ranges::max(board.cells) + 1;
  const bool proof_is_likely = board.size() * colors <= 20 * 20 * 8;
  return solve(board, {.work_limit = proof_is_likely ? 2'000'000'000U : 300'000'000U,
                       .memory_limit = 128U << 20U,
                       .on_progress = std::move(on_progress)});
}

}  // namespace gridbox::spill
