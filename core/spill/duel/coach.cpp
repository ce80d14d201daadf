#include "spill/duel/coach.hpp"

#include <algorithm>

#include "spill/duel/page_budget.hpp"
#include "spill/duel/solver.hpp"

namespace gridbox::spill::duel {
namespace {

/// Evaluates the positions of one game, with one table and one budget of work for them all.
class GameEvaluator {
public:
  explicit GameEvaluator(const Position& start)
      : solver_(Solver::create(start, kPageMemory)), work_left_(kFullSearches * page_work(start)) {}

  Evaluation evaluate(const Position& position) {
    const std::uint64_t limit = std::min(page_work(position), work_left_ / kSharesOfRest);
    const SearchResult result = solver_->solve(position, {.work_limit = limit});
    work_left_ -= std::min(work_left_, result.work);
    return result.evaluation;
  }

private:
  /// A whole game gets as much work as this many positions would get alone.
  static constexpr int kFullSearches = 24;
  /// No position gets more than one of this many shares of the work that is left.
  static constexpr int kSharesOfRest = 8;

  std::unique_ptr<Solver> solver_;
  std::uint64_t work_left_;
};

}  // namespace

Evaluation evaluate(const Position& position) { return GameEvaluator(position).evaluate(position); }

std::vector<Evaluation> evaluate_game(const Position& start, std::span<const Color> moves) {
  std::vector<Position> positions{start};
  for (const Color move : moves) {
    positions.push_back(positions.back());
    positions.back().play(move);
  }
  // Going backwards, each search finds the next position's result in the table.
  GameEvaluator evaluator(start);
  std::vector<Evaluation> evaluations(positions.size());
  for (std::size_t i = positions.size(); i-- > 0;) {
    evaluations[i] = evaluator.evaluate(positions[i]);
  }
  return evaluations;
}

Position play_out(Position position) {
  GameEvaluator evaluator(position);
  while (const std::optional<Color> move = evaluator.evaluate(position).move) position.play(*move);
  return position;
}

}  // namespace gridbox::spill::duel
