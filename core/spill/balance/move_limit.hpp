#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/names.hpp"
#include "spill/rules/deal.hpp"

/// The move limit is par plus some slack, which depends on the difficulty and the kind of board.
/// `docs/tuning.md` explains how the slack was measured, and `calibration.hpp` measures it.
namespace gridbox::spill {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Perfect, Zen };

inline constexpr EnumNames<Difficulty, 5> kDifficultyNames{
    {"easy", "normal", "hard", "perfect", "zen"}};

/// Returns the spare moves that a difficulty allows, in thousandths of par. Zen has no limit.
[[nodiscard]] std::optional<int> slack_of(Difficulty level, const BoardSpec& shape);

/// Returns the move limit: par plus the difficulty's slack. Perfect has no slack, and Zen no limit.
[[nodiscard]] std::optional<int> move_limit(Difficulty level, const BoardSpec& shape, int par);

/// Returns par plus `share` thousandths of par, rounded.
[[nodiscard]] constexpr int with_slack(int par, int share) {
  return par + (((par * share) + 500) / 1000);
}

/// The spare moves on Easy and on Normal, in thousandths of par.
struct SpareMoveRatios {
  int easy = 0;
  int normal = 0;
};

/// The terms whose weighted sum predicts the slack: each product of (ln colours)^a, (ln short
/// side)^b and (ln long side)^c, for a and b up to 2 and c up to 1.
using MoveLimitFormulaTerms = std::array<double, 18>;

[[nodiscard]] MoveLimitFormulaTerms formula_terms(const BoardSpec& shape);

/// Returns the measured slack for a preset board size, and the formula's for any other. Easy's is
/// at least Normal's, and neither is negative.
[[nodiscard]] SpareMoveRatios calibrated_slack(const BoardSpec& shape);

}  // namespace gridbox::spill
