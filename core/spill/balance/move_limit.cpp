#include "spill/balance/move_limit.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>

namespace gridbox::spill {
namespace {

/// The formula's fitted weights for Easy and for Normal.
struct MoveLimitFormulaWeights {
  MoveLimitFormulaTerms easy;
  MoveLimitFormulaTerms normal;
};

// `gridbox spill calibrate --fit --boards 750` gave these three constants.
constexpr std::array<SpareMoveRatios, kPresetSides.size()> kPresets{
    {{.easy = 292, .normal = 100}, {.easy = 383, .normal = 160}, {.easy = 443, .normal = 220}}};
constexpr MoveLimitFormulaWeights kFromCorner{
    .easy = {-3047.47, 759.48, 2321.78, -653.63, -449.75, 127.43, 3228.10, -748.20, -2522.52,
             697.96, 505.90, -140.53, -888.40, 198.11, 713.40, -160.93, -161.80, 38.20},
    .normal = {783.46, -242.15, -1966.21, 484.15, 588.31, -152.64, -1233.57, 371.71, 2282.33,
               -592.61, -639.92, 173.51, 326.05, -105.09, -591.73, 184.52, 149.80, -46.58}};
constexpr MoveLimitFormulaWeights kFromCenter{
    .easy = {-4271.32, 1119.98, 4593.47, -1288.94, -1214.51, 341.43, 4602.21, -1133.69, -5181.82,
             1430.81, 1424.67, -395.63, -1325.81, 333.67, 1487.34, -390.37, -413.69, 110.36},
    .normal = {549.90, -185.65, -1900.86, 502.16, 492.82, -133.92, -999.55, 323.79, 2130.35,
               -583.42, -505.57, 142.36, 227.61, -73.31, -501.00, 153.73, 110.51, -34.69}};

/// Evaluates the formula. Rounding also hides tiny differences between maths libraries.
int weigh(const MoveLimitFormulaTerms& weights, const MoveLimitFormulaTerms& terms) {
  const double share = std::inner_product(weights.begin(), weights.end(), terms.begin(), 0.0);
  return std::max(0, static_cast<int>(std::lround(share)));
}

/// Returns the logarithm of a side or a number of colours. The compiler fills in the table, which
/// keeps 4 KB of the maths library out of a first visit's download.
double log_of(int number) {
  const auto table = []<int... Below>(std::integer_sequence<int, Below...>) {
    return std::array{std::log(Below + 1.0)...};
  }(std::make_integer_sequence<int, kMaxSide>());
  return table[std::clamp(number, 1, kMaxSide) - 1];
}

}  // namespace

MoveLimitFormulaTerms formula_terms(const BoardSpec& shape) {
  const double colors = log_of(shape.colors);
  const double short_side = log_of(std::min(shape.width, shape.height));
  const double long_side = log_of(std::max(shape.width, shape.height));
  MoveLimitFormulaTerms terms{};
  std::size_t next = 0;
  for (const double a : {1.0, colors, colors * colors}) {
    for (const double b : {1.0, short_side, short_side * short_side}) {
      for (const double c : {1.0, long_side}) terms[next++] = a * b * c;
    }
  }
  return terms;
}

SpareMoveRatios calibrated_slack(const BoardSpec& shape) {
  const bool from_center = shape.start == StartPosition::Center;
  if (!from_center && shape.colors == BoardSpec{}.colors && shape.width == shape.height) {
    const auto preset = std::ranges::find(kPresetSides, shape.width);
    if (preset != kPresetSides.end()) return kPresets[preset - kPresetSides.begin()];
  }
  const MoveLimitFormulaWeights& weights = from_center ? kFromCenter : kFromCorner;
  const MoveLimitFormulaTerms terms = formula_terms(shape);
  const int normal = weigh(weights.normal, terms);
  return {.easy = std::max(normal, weigh(weights.easy, terms)), .normal = normal};
}

std::optional<int> slack_of(Difficulty level, const BoardSpec& shape) {
  switch (level) {
    case Difficulty::Easy:
      return calibrated_slack(shape).easy;
    case Difficulty::Normal:
      return calibrated_slack(shape).normal;
    case Difficulty::Hard:
      return calibrated_slack(shape).normal / 2;
    case Difficulty::Perfect:
      return 0;
    case Difficulty::Zen:
      return std::nullopt;
  }
  std::unreachable();
}

std::optional<int> move_limit(Difficulty level, const BoardSpec& shape, int par) {
  const std::optional<int> share = slack_of(level, shape);
  if (!share) return std::nullopt;
  // The slack rounds to zero on the smallest boards, but Easy should always allow one mistake.
  const int least = level == Difficulty::Easy ? par + 1 : par;
  return std::max(least, with_slack(par, *share));
}

}  // namespace gridbox::spill
