#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spill/balance/move_limit.hpp"

/// Measures how often simulated players win under the move limits, and fits the limits' formula.
namespace gridbox::spill {

/// How many moves the solver and each simulated player needed on one board.
struct CalibrationTrial {
  int par = 0;
  int greedy = 0;
  int two_ahead = 0;
};

/// Selects one of the two simulated players' results in a `CalibrationTrial`.
using TrialResultField = int CalibrationTrial::*;

[[nodiscard]] CalibrationTrial run_trial(const BoardSpec& shape, std::uint32_t seed);

/// The trials on many random boards of one size and number of colours.
struct CalibrationSample {
  BoardSpec shape;
  std::vector<CalibrationTrial> trials;

  /// Returns the fraction of boards that `player` wins within the move limit of a difficulty.
  [[nodiscard]] double win_rate(TrialResultField player, Difficulty level) const;

  /// Returns the slack at which the greedy player wins about 80% of boards (Easy), and the two-move
  /// player about 50% (Normal). It is negative if they win more than that within par.
  [[nodiscard]] SpareMoveRatios wanted_slack() const;
};

/// Returns the board sizes and colour counts that the formula is fitted to.
[[nodiscard]] std::vector<BoardSpec> fitting_shapes(StartPosition start);

/// Fits the weights of `formula_terms` to the Easy or the Normal slack, by least squares.
[[nodiscard]] MoveLimitFormulaTerms fit_formula(std::span<const CalibrationSample> samples,
                                                int SpareMoveRatios::* share);

}  // namespace gridbox::spill
