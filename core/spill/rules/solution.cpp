#include "spill/rules/solution.hpp"

#include <algorithm>

namespace gridbox::spill {

bool play_if_legal(Flood& flood, std::span<const Color> moves, int colors) {
  return std::ranges::all_of(moves, [&](Color move) {
    if (flood.complete() || move >= colors || move == flood.color()) return false;
    flood.play(move);
    return true;
  });
}

bool solves(Flood flood, const Solution& solution, int colors) {
  return solution.lower_bound <= solution.length() &&
         play_if_legal(flood, solution.moves, colors) && flood.complete();
}

std::optional<Solution> rest_of(const std::optional<Solution>& solution,
                                std::span<const Color> played) {
  if (!solution) return std::nullopt;
  const auto [unplayed, next] = std::ranges::mismatch(played, solution->moves);
  if (unplayed != played.end()) return std::nullopt;
  return Solution{
      .moves = Moves(next, solution->moves.end()),
      .lower_bound = std::max(0, solution->lower_bound - static_cast<int>(played.size()))};
}

}  // namespace gridbox::spill
