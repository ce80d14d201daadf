#include "spill/duel/opponent.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "spill/duel/page_budget.hpp"
#include "spill/duel/solver.hpp"

namespace gridbox::spill::duel {
namespace {

/// How many moves ahead the middle strengths look, counting both players' moves.
constexpr int kMediumDepth = 1;
constexpr int kHardDepth = 4;

/// Returns the move whose cells `score` highest. The seed chooses between equals.
Color best_looking_move(const Position& position, std::uint32_t seed, const auto& score) {
  std::vector<Color> best;
  int best_score = 0;
  for (int color = 0; color < position.colors(); ++color) {
    if (!position.can_pick(color)) continue;
    const int value = score(position.cells_taken_by(color));
    if (best.empty() || value > best_score) {
      best.clear();
      best_score = value;
    }
    if (value == best_score) best.push_back(color);
  }
  return best[seed % best.size()];
}

/// Fills in the cell that is nearest to the player's own corner, and overlooks the rest.
Color tidiest_move(const Position& position, std::uint32_t seed) {
  const int width = position.board().width;
  const int home = position.corner(position.to_move());
  return best_looking_move(position, seed, [&](const std::vector<int>& taken) {
    int fewest_steps = position.board().size();
    for (const int cell : taken) {
      const int steps =
          std::abs((cell % width) - (home % width)) + std::abs((cell / width) - (home / width));
      fewest_steps = std::min(fewest_steps, steps);
    }
    return -fewest_steps;
  });
}

/// Takes the most cells now, wherever they are.
Color greediest_move(const Position& position, std::uint32_t seed) {
  return best_looking_move(
      position, seed, [](const std::vector<int>& taken) { return static_cast<int>(taken.size()); });
}

Color searched_move(const Position& position, std::optional<int> depth, std::uint32_t seed) {
  const SearchOptions options{.work_limit = page_work(position), .depth = depth, .seed = seed};
  return Solver::create(position, kPageMemory)
      ->solve(position, options)
      .evaluation.move.value_or(0);
}

}  // namespace

Color choose_move(const Position& position, Strength strength, std::uint32_t seed) {
  switch (strength) {
    case Strength::Beginner:
      return tidiest_move(position, seed);
    case Strength::Easy:
      return greediest_move(position, seed);
    case Strength::Medium:
      return searched_move(position, kMediumDepth, seed);
    case Strength::Hard:
      return searched_move(position, kHardDepth, seed);
    case Strength::Perfect:
      return searched_move(position, std::nullopt, seed);
  }
  std::unreachable();
}

}  // namespace gridbox::spill::duel
