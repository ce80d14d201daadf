#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/diary.hpp"

/// Today: the games' daily puzzles, seen together. It has no record of its own, so it cannot fall
/// out of step with them.
namespace gridbox::saves {

/// What a day was worth, the least first.
enum class Mark : std::uint8_t {
  Begun,
  Late,
  Helped,  ///< On time, but with help. It keeps the streak, and adds nothing.
  Earned,
};
BOOST_DESCRIBE_ENUM(Mark, Begun, Late, Helped, Earned)

struct MarkedDay {
  Day day = 0;
  Mark mark = Mark::Begun;
  int done = 0;  ///< How many of its puzzles are.
};
BOOST_DESCRIBE_STRUCT(MarkedDay, (), (day, mark, done))

/// A lead is by how much the player did better, and is below zero if they did worse.
struct PuzzleView : DiaryEntry {
  std::optional<std::int64_t> lead_on_expert = std::nullopt;
  std::optional<std::int64_t> lead_on_friend = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (DiaryEntry), (lead_on_expert, lead_on_friend))

struct TodayView {
  Day today = 0;
  Day day = 0;  ///< Of the puzzles.
  Streak streak = {};
  std::vector<MarkedDay> calendar = {};
  std::map<std::string, PuzzleView> puzzles = {};  ///< Those that have been opened, by record.
};
BOOST_DESCRIBE_STRUCT(TodayView, (), (today, day, streak, calendar, puzzles))

/// One game's part in Today.
struct DailyGame {
  std::string record;
  Diary diary;
  bool wants_high_score = false;
  std::optional<std::int64_t> friends_score = std::nullopt;  ///< On the day that is asked for.
};

[[nodiscard]] TodayView today_of(const std::vector<DailyGame>& games, const OpenDay& asked);

}  // namespace gridbox::saves
