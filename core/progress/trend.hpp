#pragma once

#include <span>

#include "common/date.hpp"

namespace gridbox {

/// One measurement of a game, such as its score.
struct DatedValue {
  Day day = 0;
  double value = 0;
};
BOOST_DESCRIBE_STRUCT(DatedValue, (), (day, value))

enum class TrendDirection : std::uint8_t { TooFewGames, Steady, Falling, Rising };
BOOST_DESCRIBE_ENUM(TrendDirection, TooFewGames, Steady, Falling, Rising)

/// How the latest games compare with as many games before them.
struct Trend {
  static constexpr int kFewestGames = 6;
  static constexpr int kMostGames = 30;
  /// A game counts as recent for this many days.
  static constexpr int kRecentDays = 30;

  TrendDirection direction = TrendDirection::TooFewGames;
  int games = 0;      ///< The number of games in each of the two groups.
  double before = 0;  ///< The mean of the earlier group.
  double after = 0;
};
BOOST_DESCRIBE_STRUCT(Trend, (), (direction, games, before, after))

/// Compares the last values with those before them, by Student's t-test. It reports a change only
/// if luck alone would give one so large less than one time in twenty. The values must be in order.
[[nodiscard]] Trend trend_of(std::span<const DatedValue> values, Day today);

}  // namespace gridbox
