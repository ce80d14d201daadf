#include "spill/balance/par.hpp"

#include <algorithm>

namespace gridbox::spill {

Solution find_par(const Board& board, std::function<void(const Solution&)> on_progress) {
  // Up to about 20×20 with eight colours a proof is likely, and worth a few seconds on the rare
  // hard board. Past that it comes quickly or not at all, and waiting would only delay the limit.
  const int colors = std::ranges::max(board.cells) + 1;
  const bool proof_is_likely = board.size() * colors <= 20 * 20 * 8;
  return solve(board, {.work_limit = proof_is_likely ? 2'000'000'000U : 300'000'000U,
                       .memory_limit = 128U << 20U,
                       .on_progress = std::move(on_progress)});
}

}  // namespace gridbox::spill
