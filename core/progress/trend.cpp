#include "progress/trend.hpp"

#include <algorithm>
#include <cmath>

namespace gridbox {
namespace {

/// The two-sided 5% critical value is 2.23 for the smallest groups, and lower for larger ones.
constexpr double kCriticalT = 2.3;

double mean_of(std::span<const DatedValue> values) {
  double sum = 0;
  for (const DatedValue& each : values) sum += each.value;
  return sum / static_cast<double>(values.size());
}

double variance_of_mean(std::span<const DatedValue> values) {
  const double mean = mean_of(values);
  double squares = 0;
  for (const DatedValue& each : values) squares += (each.value - mean) * (each.value - mean);
  return squares / static_cast<double>(values.size() * (values.size() - 1));
}

}  // namespace

Trend trend_of(std::span<const DatedValue> values, Day today) {
  const int games = std::min<int>(values.size() / 2, Trend::kMostGames);
  if (games < Trend::kFewestGames || values.back().day < today - Trend::kRecentDays) return {};

  const std::span later = values.last(games);
  const std::span earlier = values.last(2 * games).first(games);
  Trend trend{.direction = TrendDirection::Steady,
              .games = games,
              .before = mean_of(earlier),
              .after = mean_of(later)};
  const double error = std::sqrt(variance_of_mean(earlier) + variance_of_mean(later));
  if (std::abs(trend.after - trend.before) > kCriticalT * error) {
    trend.direction = trend.after > trend.before ? TrendDirection::Rising : TrendDirection::Falling;
  }
  return trend;
}

}  // namespace gridbox
