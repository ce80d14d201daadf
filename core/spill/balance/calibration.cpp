#include "spill/balance/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <utility>

#include "spill/balance/par.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill {
namespace {

constexpr double kEasyWinRate = 0.8;
constexpr double kNormalWinRate = 0.5;

/// Returns the smallest slack, in thousandths of par, that gives a limit of at least `moves`.
int slack_needed(int par, int moves) {
  return static_cast<int>(std::ceil(((1000.0 * (moves - par)) - 500) / par));
}

int slack_for_win_rate(std::span<const CalibrationTrial> trials, TrialResultField player,
                       double rate) {
  std::vector<int> needed;
  for (const CalibrationTrial& trial : trials) {
    needed.push_back(slack_needed(trial.par, trial.*player));
  }
  std::ranges::sort(needed);

  // Many boards need the same slack, so the win rate rises in steps. Pick the step nearest the
  // target.
  const auto miss = [&](int share) {
    const auto wins = std::ranges::upper_bound(needed, share) - needed.begin();
    return std::abs((static_cast<double>(wins) / static_cast<double>(needed.size())) - rate);
  };
  return std::ranges::min(needed, {}, miss);
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
MoveLimitFormulaTerms solve_equations(
    std::array<MoveLimitFormulaTerms, std::tuple_size_v<MoveLimitFormulaTerms>> left,
    MoveLimitFormulaTerms right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      if (row == pivot) continue;
      const double factor = left[row][pivot] / left[pivot][pivot];
      for (std::size_t i = 0; i < right.size(); ++i) left[row][i] -= factor * left[pivot][i];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t i = 0; i < right.size(); ++i) right[i] /= left[i][i];
  return right;
}

}  // namespace

CalibrationTrial run_trial(const BoardSpec& shape, std::uint32_t seed) {
  const Board board = deal(shape, seed);
  const auto moves_of = [&board](ChooseMoveFunction player) {
    return static_cast<int>(play_out(Flood(board), player).size());
  };
  return {.par = find_par(board).length(),
          .greedy = moves_of(greedy_player),
          .two_ahead = moves_of(two_ahead_player)};
}

double CalibrationSample::win_rate(TrialResultField player, Difficulty level) const {
  const auto wins = std::ranges::count_if(trials, [&](const CalibrationTrial& trial) {
    return trial.*player <= move_limit(level, shape, trial.par).value_or(trial.*player);
  });
  return static_cast<double>(wins) / static_cast<double>(trials.size());
}

SpareMoveRatios CalibrationSample::wanted_slack() const {
  return {.easy = slack_for_win_rate(trials, &CalibrationTrial::greedy, kEasyWinRate),
          .normal = slack_for_win_rate(trials, &CalibrationTrial::two_ahead, kNormalWinRate)};
}

std::vector<BoardSpec> fitting_shapes(StartPosition start) {
  static constexpr std::array<std::pair<int, int>, 16> kSizes{{
      {3, 3},
      {5, 5},
      {7, 7},
      {10, 10},
      {15, 15},
      {20, 20},
      {30, 30},
      {40, 40},
      {6, 2},
      {15, 2},
      {40, 2},
      {10, 4},
      {30, 4},
      {20, 8},
      {40, 10},
      {40, 20},
  }};
  std::vector<BoardSpec> shapes;
  for (const auto& [width, height] : kSizes) {
    for (const int colors : {3, 4, 6, 8, 10}) {
      shapes.push_back({.width = width, .height = height, .colors = colors, .start = start});
    }
  }
  return shapes;
}

MoveLimitFormulaTerms fit_formula(std::span<const CalibrationSample> samples,
                                  int SpareMoveRatios::* share) {
  std::array<MoveLimitFormulaTerms, std::tuple_size_v<MoveLimitFormulaTerms>> left{};
  MoveLimitFormulaTerms right{};
  for (const CalibrationSample& sample : samples) {
    const MoveLimitFormulaTerms terms = formula_terms(sample.shape);
    const int wanted = sample.wanted_slack().*share;
    for (std::size_t row = 0; row < terms.size(); ++row) {
      for (std::size_t i = 0; i < terms.size(); ++i) left[row][i] += terms[row] * terms[i];
      right[row] += terms[row] * wanted;
    }
  }
  return solve_equations(left, right);
}

}  // namespace gridbox::spill
