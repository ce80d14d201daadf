#include "saves/today.hpp"

#include <gtest/gtest.h>

#include "saves/backup.hpp"
#include "support.hpp"

namespace gridbox::saves {
namespace {

using enum DayResult::Stage;

constexpr Day kBoxingDay = 20'813;
constexpr Assists kOneHint{.hints = 1};

class TodayTest : public ::testing::Test {
protected:
  std::vector<DailyGame> games{{.record = "low", .diary = {}},
                               {.record = "high", .diary = {}, .wants_high_score = true}};
  Diary& low = games[0].diary;
  Diary& high = games[1].diary;

  static void open(Diary& diary, OpenDay asked) { diary.dealt = testing::must(diary.open(asked)); }

  static void finish(Diary& diary, OpenDay asked, Assists assists = {}) {
    open(diary, asked);
    diary.note({Final, 10, 8, assists});
  }

  [[nodiscard]] TodayView on(Day today) const { return today_of(games, {today}); }
};

TEST_F(TodayTest, AnyOnePuzzleADayMakesTheStreak) {
  finish(low, {100});
  finish(high, {101});
  finish(low, {101});
  EXPECT_EQ(on(101).streak, (Streak{2, 2}));
  EXPECT_EQ(on(101).calendar.back().done, 2);
  EXPECT_EQ(on(102).streak, (Streak{2, 2}));
  EXPECT_EQ(on(103).streak, (Streak{0, 2}));
  finish(high, {103});
  EXPECT_EQ(on(103).streak, (Streak{1, 2}));
}

TEST_F(TodayTest, HelpKeepsTheStreakAndAddsNothing) {
  finish(low, {100});
  finish(high, {101}, kOneHint);
  finish(low, {102}, {.undos = 3, .retries = 1});
  EXPECT_EQ(on(102).streak.now, 2);
  EXPECT_EQ(on(102).calendar[1].mark, Mark::Helped);
}

TEST_F(TodayTest, APastDayIsLateAndMendsNoStreak) {
  finish(low, {100});
  finish(low, {102});
  finish(low, {102, 101});
  EXPECT_EQ(on(102).streak, (Streak{1, 1}));
  EXPECT_EQ(on(102).calendar[1].mark, Mark::Late);
}

TEST_F(TodayTest, OnlyAPuzzleThatIsPlayedThroughMidnightIsStillOnTime) {
  for (Diary* const diary : {&low, &high}) open(*diary, {100});
  open(high, {101, 100});
  for (Diary* const diary : {&low, &high}) diary->note({Final});
  EXPECT_FALSE(low.in_play()->is_late);
  EXPECT_TRUE(high.in_play()->is_late);
}

TEST_F(TodayTest, AFlightWestOrAClockSetBackTakesNothingAway) {
  for (const Day day : {100, 101, 102}) finish(low, {day});
  EXPECT_EQ(on(101).today, 102);
  EXPECT_EQ(low.open({101}), 102);
  for (const Day day : {101, 100, 30}) EXPECT_EQ(on(day).streak.now, 3) << day;
  EXPECT_EQ(on(30).today, 30);
}

TEST_F(TodayTest, AClockThatWasFarAheadLeavesNoHarm) {
  open(low, {100});
  finish(low, {900});
  finish(low, {100});
  finish(low, {101});
  EXPECT_EQ(on(101).streak.now, 2);
}

TEST_F(TodayTest, AFriendCanBeOneDayAheadAndNoMore) {
  EXPECT_EQ(testing::refusal(low.open({100, 102})), "that day has not come yet");
  EXPECT_EQ(low, Diary{});
  EXPECT_EQ(low.open({100, 101}), 101);
}

TEST_F(TodayTest, ALeadIsAboveZeroForTheBetterScore) {
  for (DailyGame& game : games) {
    finish(game.diary, {100});
    game.friends_score = 11;
  }
  const auto puzzles = on(100).puzzles;
  EXPECT_EQ(puzzles.at("low").lead_on_expert, -2);
  EXPECT_EQ(puzzles.at("low").lead_on_friend, 1);
  EXPECT_EQ(puzzles.at("high").lead_on_expert, 2);
  EXPECT_EQ(puzzles.at("high").lead_on_friend, -1);
}

TEST_F(TodayTest, ASolvedPuzzleImprovesUntilHelpIsTakenOrItsDayIsOver) {
  for (Diary* const diary : {&low, &high}) {
    open(*diary, {100});
    for (const int score : {9, 7, 8}) diary->note({Solved, score});
  }
  low.note({Solved, 7, {}, kOneHint});
  open(high, {101, 100});
  for (Diary* const diary : {&low, &high}) {
    diary->note({Solved, 5});
    EXPECT_EQ(*diary->in_play(), (DiaryEntry{{Final, 7}, 100}));
  }
}

TEST_F(TodayTest, OldStreaksJoinAndGoOn) {
  low = {.finished = 100, .streak = {3, 9}};
  high = {.finished = 102, .streak = {2, 2}};
  finish(low, {103});
  EXPECT_EQ(on(103).streak, (Streak{6, 9}));
}

TEST_F(TodayTest, TheFirstReleasesDailiesAreInIt) {
  GetToday get{{kBoxingDay, kBoxingDay - 1}, {}, {{"spill", 25}}};
  for (const std::string name : {"spill-v2", "dig-prospector-v1", "graph-campaign-v1"}) {
    get.records.push_back(testing::fixture("saves/" + name + ".json"));
  }
  const TodayView view = testing::must(Backups::handle(get));
  EXPECT_EQ(view.streak.now, 1);
  EXPECT_EQ(view.calendar.at(0).done, 2);
  EXPECT_EQ(view.puzzles.at("spill").score, 23);
  EXPECT_EQ(view.puzzles.at("spill").lead_on_friend, 2);
  EXPECT_TRUE(view.puzzles.at("dig-prospector").is_done());
}

}  // namespace
}  // namespace gridbox::saves
