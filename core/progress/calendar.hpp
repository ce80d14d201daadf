#pragma once

#include <map>

#include "progress/daily_results.hpp"

namespace gridbox {

/// What a day's play is worth to the streak, from least to most.
enum class StreakCredit : std::uint8_t {
  Begun,
  Late,
  Helped,  ///< Finished on time, but with advice. The day keeps the streak and adds nothing to it.
  Earned,
};
BOOST_DESCRIBE_ENUM(StreakCredit, Begun, Late, Helped, Earned)

/// One day on which the player played a daily puzzle.
struct PlayedDay {
  Day day = 0;
  StreakCredit mark =
      StreakCredit::Begun;  ///< The best credit that any of the day's puzzles earned.
  int done = 0;             ///< How many of the day's puzzles are done.
};
BOOST_DESCRIBE_STRUCT(PlayedDay, (), (day, mark, done))

/// Combines one or more series of daily results by date, and derives their common streak.
class StreakCalendar {
public:
  void add(const DailyResults& results);

  [[nodiscard]] std::vector<PlayedDay> days() const;
  /// The current streak is the earliest one that reaches yesterday or later, so setting the clock
  /// back does not lose it.
  [[nodiscard]] Streak streak(Day today) const;

private:
  std::map<Day, PlayedDay> days_;
  std::int64_t best_streak_ = 0;
};

}  // namespace gridbox
