#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "spill/balance/calibration.hpp"
#include "spill/balance/par.hpp"

namespace gridbox::spill {
namespace {

Sample sample_of(const Shape& shape, std::uint32_t boards) {
  Sample sample{.shape = shape, .trials = {}};
  for (std::uint32_t seed = 0; seed < boards; ++seed) {
    sample.trials.push_back(run_trial(shape, seed));
  }
  return sample;
}

void expect_ordered_limits(const Shape& shape, int par) {
  const auto limit = [&](Level level) { return move_limit(level, shape, par).value_or(-1); };
  ASSERT_LE(limit(Level::Easy), (5 * par / 2) + 1);
  ASSERT_GE(limit(Level::Easy), limit(Level::Normal));
  ASSERT_GE(limit(Level::Normal), limit(Level::Hard));
  ASSERT_GE(limit(Level::Hard), par);
  ASSERT_EQ(limit(Level::Perfect), par);
  ASSERT_EQ(limit(Level::Zen), -1);
}

TEST(Levels, AreOrderedOnEveryShape) {
  for (int width = kMinDealSide; width <= kMaxDealSide; ++width) {
    for (int height = kMinDealSide; height <= width; ++height) {
      for (int colors = kMinDealColors; colors <= kMaxDealColors && !HasFailure(); ++colors) {
        expect_ordered_limits({.width = width, .height = height, .colors = colors}, width + colors);
        expect_ordered_limits({width, height, colors, Start::Center}, height - 1);
      }
    }
  }
}

class WinRates : public ::testing::TestWithParam<Shape> {};

TEST_P(WinRates, AreNearTheirTargets) {
  const Sample sample = sample_of(GetParam(), 600);
  // A preset's slack was measured on it. The formula's can be off by one move, which is 15 points.
  const double tolerance = GetParam().colors == Shape{}.colors ? 0.08 : 0.15;
  EXPECT_NEAR(sample.win_rate(&Trial::greedy, Level::Easy), 0.8, tolerance);
  EXPECT_NEAR(sample.win_rate(&Trial::two_ahead, Level::Normal), 0.5, tolerance);
  EXPECT_LT(sample.win_rate(&Trial::two_ahead, Level::Hard),
            sample.win_rate(&Trial::two_ahead, Level::Normal));
  for (const Trial& trial : sample.trials) {
    ASSERT_LE(trial.par, std::min(trial.greedy, trial.two_ahead));
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, WinRates,
                         ::testing::Values(Shape{10, 10}, Shape{15, 15}, Shape{20, 6, 5},
                                           Shape{12, 12, 7, Start::Center}),
                         [](const auto& shape) {
                           return std::to_string(shape.param.width) + "wide";
                         });

TEST(Calibration, TheFitRecoversAFormulaFromItsOwnResults) {
  const Terms weights{40, 5, 30, 2, 1, 0, 20, 10, 0, 3, 1, 2};
  const auto share_of = [](const Terms& by, const Shape& shape) {
    return std::inner_product(by.begin(), by.end(), formula_terms(shape).begin(), 0.0);
  };
  std::vector<Sample> samples;
  for (const Shape& shape : fitting_shapes(Start::TopLeft)) {
    const int moves = 1000 + static_cast<int>(std::lround(share_of(weights, shape)));
    samples.push_back({.shape = shape, .trials = {{.par = 1000, .greedy = moves}}});
  }
  const Shape unseen{.width = 23, .height = 9, .colors = 7};
  EXPECT_NEAR(share_of(fit_formula(samples, &Shares::easy), unseen), share_of(weights, unseen), 1);
}

TEST(Par, IsProvedOnThePresets) {
  for (const int side : kPresetSides) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
      EXPECT_TRUE(find_par(deal({.width = side, .height = side}, seed)).optimal());
    }
  }
}

}  // namespace
}  // namespace gridbox::spill
