#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spill/balance/level.hpp"
#include "spill/balance/slack_model.hpp"

/// Measures the move limits against simulated players, and fits new ones.
namespace gridbox::spill {

/// How many moves one board took.
struct Trial {
  int par = 0;
  int greedy = 0;
  int two_ahead = 0;
};

/// One of the two players in a `Trial`.
using Contestant = int Trial::*;

[[nodiscard]] Trial run_trial(const Shape& shape, std::uint32_t seed);

struct Sample {
  Shape shape;
  std::vector<Trial> trials;

  /// The fraction of boards that `player` wins under the game's limit.
  [[nodiscard]] double win_rate(Contestant player, Level level) const;

  /// The shares at which the greedy player comes closest to winning 80% (Easy), and the player who
  /// looks two moves ahead 50% (Normal). Below zero if they win more than that at par itself.
  [[nodiscard]] Shares wanted_shares() const;
};

/// The shapes that the formula is fitted to.
[[nodiscard]] std::vector<Shape> fitting_shapes(Start start);

/// The least-squares weights of `formula_terms` for one of the two shares.
[[nodiscard]] Terms fit_formula(std::span<const Sample> samples, int Shares::* share);

}  // namespace gridbox::spill
