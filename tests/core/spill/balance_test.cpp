#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "spill/balance/calibration.hpp"
#include "spill/balance/par.hpp"

namespace gridbox::spill {
namespace {

CalibrationSample sample_of(const BoardSpec& shape, std::uint32_t boards) {
  CalibrationSample sample{.shape = shape, .trials = {}};
  for (std::uint32_t seed = 0; seed < boards; ++seed) {
    sample.trials.push_back(run_trial(shape, seed));
  }
  return sample;
}

void expect_ordered_limits(const BoardSpec& shape, int par) {
  const auto limit = [&](Difficulty level) { return move_limit(level, shape, par).value_or(-1); };
  ASSERT_LE(limit(Difficulty::Easy), (5 * par / 2) + 1);
  ASSERT_GE(limit(Difficulty::Easy), limit(Difficulty::Normal));
  ASSERT_GE(limit(Difficulty::Normal), limit(Difficulty::Hard));
  ASSERT_GE(limit(Difficulty::Hard), par);
  ASSERT_EQ(limit(Difficulty::Perfect), par);
  ASSERT_EQ(limit(Difficulty::Zen), -1);
}

TEST(Levels, AreOrderedOnEveryShape) {
  for (int width = kMinDealSide; width <= kMaxDealSide; ++width) {
    for (int height = kMinDealSide; height <= width; ++height) {
      for (int colors = kMinDealColors; colors <= kMaxDealColors && !HasFailure(); ++colors) {
        expect_ordered_limits({.width = width, .height = height, .colors = colors}, width + colors);
        expect_ordered_limits({width, height, colors, StartPosition::Center}, height - 1);
      }
    }
  }
}

class WinRates : public ::testing::TestWithParam<BoardSpec> {};

TEST_P(WinRates, AreNearTheirTargets) {
  const CalibrationSample sample = sample_of(GetParam(), 600);
  // A preset's slack was measured on it. The formula's can be off by one move, which is 15 points.
  const double tolerance = GetParam().colors == BoardSpec{}.colors ? 0.08 : 0.15;
  EXPECT_NEAR(sample.win_rate(&CalibrationTrial::greedy, Difficulty::Easy), 0.8, tolerance);
  EXPECT_NEAR(sample.win_rate(&CalibrationTrial::two_ahead, Difficulty::Normal), 0.5, tolerance);
  EXPECT_LT(sample.win_rate(&CalibrationTrial::two_ahead, Difficulty::Hard),
            sample.win_rate(&CalibrationTrial::two_ahead, Difficulty::Normal));
  for (const CalibrationTrial& trial : sample.trials) {
    ASSERT_LE(trial.par, std::min(trial.greedy, trial.two_ahead));
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, WinRates,
                         ::testing::Values(BoardSpec{10, 10}, BoardSpec{15, 15},
                                           BoardSpec{20, 6, 5},
                                           BoardSpec{12, 12, 7, StartPosition::Center}),
                         [](const auto& shape) {
                           return std::to_string(shape.param.width) + "wide";
                         });

TEST(Calibration, TheFitRecoversAFormulaFromItsOwnResults) {
  const MoveLimitFormulaTerms weights{40, 5, 30, 2, 1, 0, 20, 10, 0, 3, 1, 2};
  const auto share_of = [](const MoveLimitFormulaTerms& by, const BoardSpec& shape) {
    return std::inner_product(by.begin(), by.end(), formula_terms(shape).begin(), 0.0);
  };
  std::vector<CalibrationSample> samples;
  for (const BoardSpec& shape : fitting_shapes(StartPosition::TopLeft)) {
    const int moves = 1000 + static_cast<int>(std::lround(share_of(weights, shape)));
    samples.push_back({.shape = shape, .trials = {{.par = 1000, .greedy = moves}}});
  }
  const BoardSpec unseen{.width = 23, .height = 9, .colors = 7};
  EXPECT_NEAR(share_of(fit_formula(samples, &SpareMoveRatios::easy), unseen),
              share_of(weights, unseen), 1);
}

TEST(ParView, IsProvedOnThePresets) {
  for (const int side : kPresetSides) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
      EXPECT_TRUE(find_par(deal({.width = side, .height = side}, seed)).optimal());
    }
  }
}

}  // namespace
}  // namespace gridbox::spill
