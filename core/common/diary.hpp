#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/streak.hpp"
#include "progress/daily_results.hpp"

namespace gridbox {

struct DiaryEntry : DayResult {
  Day day = 0;
  bool is_late = false;

  bool operator==(const DiaryEntry&) const = default;
};
BOOST_DESCRIBE_STRUCT(DiaryEntry, (DayResult), (day, is_late))
inline void limit(const DiaryEntry& entry, Limits& limits) {
  limits.range(0, kLastDay, entry.day);
  limits.range<std::int64_t>(0, kHighestTotal, entry.score, entry.expert);
}

/// What a player has made of a game's daily puzzles. Today is made from the games' diaries.
struct Diary {
  std::optional<Day> dealt = std::nullopt;  ///< The day whose puzzle the game holds.
  std::vector<DiaryEntry> days = {};        ///< In order.

  // A save from before there were entries has only these: its last day finished, and the streak
  // that ended on that day. They no longer change.
  std::optional<Day> finished = std::nullopt;
  Streak streak = {};

  [[nodiscard]] const DiaryEntry* find(Day day) const;
  /// The entry of the puzzle that the game holds.
  [[nodiscard]] const DiaryEntry* in_play() const { return dealt ? find(*dealt) : nullptr; }
  [[nodiscard]] bool is_done() const { return in_play() != nullptr && in_play()->is_done(); }
  [[nodiscard]] bool has_play() const;

  /// Flying west can bring back yesterday, which must not replace a puzzle that has been opened.
  [[nodiscard]] Day present_day(Day today) const {
    return find(today + 1) != nullptr ? today + 1 : today;
  }

  /// Returns the day to deal. Each puzzle whose day has passed is late from now on, unless it is
  /// done. So only one that the player is in the middle of at midnight can still be on time.
  Result<Day> open(const OpenDay& asked);

  /// Takes note of the puzzle that the game holds. Help is never forgotten.
  void note(const DayResult& now);

  bool operator==(const Diary&) const = default;
};
BOOST_DESCRIBE_STRUCT(Diary, (), (dealt, days, finished, streak))
void limit(const Diary& diary, Limits& limits);

/// What a game shows of the daily puzzle that it holds.
struct DayView : DiaryEntry {
  bool is_past = false;  ///< Whether there is a newer one.
};
BOOST_DESCRIBE_STRUCT(DayView, (DiaryEntry), (is_past))

[[nodiscard]] std::optional<DayView> view_of(const Diary& diary, Day today);

}  // namespace gridbox
