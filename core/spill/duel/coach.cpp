#include "spill/duel/coach.hpp"

#include <algorithm>

namespace gridbox::spill::duel {
namespace {

constexpr int kDepth = 7;
constexpr int kInfinity = kMaxSide * kMaxSide + 1;

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
int negamax(const Position& position, int depth, int alpha, int beta, Evaluation& found,
            bool is_root) {
  if (position.is_over() || depth == 0) {
    found.is_exact = found.is_exact && position.is_over();
    return position.to_move() == Side::First ? position.lead() : -position.lead();
  }
  std::vector<std::pair<int, Color>> moves;
  for (Color color = 0; color < position.colors(); ++color) {
    if (position.can_pick(color))
      moves.emplace_back(-std::ssize(position.cells_taken_by(color)), color);
  }
  std::ranges::sort(moves);
  for (const auto& [gain, color] : moves) {
    Position next = position;
    next.play(color);
    const int value = -negamax(next, depth - 1, -beta, -alpha, found, false);
    if (value > alpha && is_root) found.move = color;
    alpha = std::max(alpha, value);
    if (alpha >= beta) break;
  }
  return alpha;
}

}  // namespace

Evaluation evaluate(const Position& position) {
  Evaluation found{.is_exact = true};
  const int value = negamax(position, kDepth, -kInfinity, kInfinity, found, true);
  found.lead = position.to_move() == Side::First ? value : -value;
  return found;
}

std::vector<Evaluation> evaluate_game(const Position& start, std::span<const Color> moves) {
  std::vector<Evaluation> evaluations;
  for (std::size_t played = 0; played <= moves.size(); ++played) {
    evaluations.push_back(evaluate(start.after(moves.first(played))));
  }
  return evaluations;
}

Position play_out(Position position) {
  while (const std::optional<Color> move = evaluate(position).move) position.play(*move);
  return position;
}

}  // namespace gridbox::spill::duel
