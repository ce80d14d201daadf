#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/streak.hpp"

namespace gridbox {

/// The help that a player has had with a puzzle.
struct Assists {
  int hints = 0;
  int undos = 0;
  int retries = 0;
  bool was_coached = false;  ///< By a solution, a review or a live coach.

  /// Trying again is how a puzzle is solved, so only being told counts.
  [[nodiscard]] bool was_told() const { return hints > 0 || was_coached; }

  bool operator==(const Assists&) const = default;
};
BOOST_DESCRIBE_STRUCT(Assists, (), (hints, undos, retries, was_coached))
inline void limit(const Assists& assists, Limits& limits) {
  limits.range(0, 1'000'000'000, assists.hints, assists.undos, assists.retries);
}
void inline_fields(As<Assists>);

/// How far a player has come with a day's puzzle.
struct DayResult {
  enum class Stage : std::uint8_t {
    Opened,
    Begun,
    Solved,  ///< A lower score can still take this one's place.
    Final,
  };
  BOOST_DESCRIBE_NESTED_ENUM(Stage, Opened, Begun, Solved, Final)

  Stage stage = Stage::Opened;
  std::int64_t score = 0;  ///< Once it is done.
  std::optional<std::int64_t> expert = std::nullopt;
  Assists assists = {};

  [[nodiscard]] bool is_done() const { return stage >= Stage::Solved; }

  bool operator==(const DayResult&) const = default;
};
BOOST_DESCRIBE_STRUCT(DayResult, (), (stage, score, expert, assists))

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

/// Asks for a day's puzzle. Without a day, for the present one.
struct OpenDay {
  Day today = 0;
  std::optional<Day> day = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(OpenDay, (), (today, day))
inline void limit(const OpenDay& asked, Limits& limits) { limits.range(0, kLastDay, asked.today); }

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

/// "28 Dec 2026".
[[nodiscard]] std::string date_of(Day day);

/// What a game shows of the daily puzzle that it holds.
struct DayView : DiaryEntry {
  bool is_past = false;  ///< Whether there is a newer one.
};
BOOST_DESCRIBE_STRUCT(DayView, (DiaryEntry), (is_past))

[[nodiscard]] std::optional<DayView> view_of(const Diary& diary, Day today);

}  // namespace gridbox
