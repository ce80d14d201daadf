#include "saves/today.hpp"

#include <gtest/gtest.h>

#include "common/message_json.hpp"
#include "progress/migrations.hpp"
#include "saves/service.hpp"
#include "support.hpp"

namespace gridbox::saves {
namespace {

using enum DayResult::Stage;

constexpr Day kBoxingDay = 20'813;
constexpr Assists kOneHint{.hints = 1};

class TodayTest : public ::testing::Test {
protected:
  std::vector<GameDailyResults> games{{.record = "low", .results = {}},
                                      {.record = "high", .results = {}, .wants_high_score = true}};
  DailyResults& low = games[0].results;
  DailyResults& high = games[1].results;

  static void open(DailyResults& results, DailyPuzzleRequest asked) {
    results.dealt = testing::must(results.open(asked));
  }

  static void finish(DailyResults& results, DailyPuzzleRequest asked, Assists assists = {}) {
    open(results, asked);
    results.record(results.dealt, {Final, 10, 8, assists}, asked.today);
  }

  [[nodiscard]] TodayView on(Day today) const { return build_today_view(games, {today}); }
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
  EXPECT_EQ(on(102).calendar[1].mark, StreakCredit::Helped);
}

TEST_F(TodayTest, APastDayIsLateAndMendsNoStreak) {
  finish(low, {100});
  finish(low, {102});
  finish(low, {102, 101});
  EXPECT_EQ(on(102).streak, (Streak{1, 1}));
  EXPECT_EQ(on(102).calendar[1].mark, StreakCredit::Late);
}

TEST_F(TodayTest, OnlyAPuzzleThatIsPlayedThroughMidnightIsStillOnTime) {
  for (DailyResults* const results : {&low, &high}) {
    open(*results, {100});
    results->record(100, {Begun}, 100);
  }
  open(high, {101, 100});
  for (DailyResults* const results : {&low, &high}) results->record(100, {Final}, 101);
  EXPECT_FALSE(low.in_play()->is_late);
  EXPECT_TRUE(high.in_play()->is_late);
}

TEST_F(TodayTest, APuzzleThatWasNotBegunOrWasLeftForTwoDaysIsLate) {
  for (DailyResults* const results : {&low, &high}) open(*results, {100});
  low.record(100, {Begun}, 101);
  high.record(100, {Begun}, 100);
  low.record(100, {Final}, 101);
  high.record(100, {Final}, 102);
  EXPECT_EQ(on(102).calendar.at(0).mark, StreakCredit::Late);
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
  EXPECT_EQ(testing::refusal(low.open({100, 102})), "That day has not come yet.");
  EXPECT_EQ(low, DailyResults{});
  EXPECT_EQ(low.open({100, 101}), 101);
}

TEST_F(TodayTest, ALeadIsAboveZeroForTheBetterScore) {
  for (GameDailyResults& game : games) {
    finish(game.results, {100});
    game.friends_score = 11;
  }
  const auto puzzles = on(100).puzzles;
  EXPECT_EQ(puzzles.at("low").lead_on_expert, -2);
  EXPECT_EQ(puzzles.at("low").lead_on_friend, 1);
  EXPECT_EQ(puzzles.at("high").lead_on_expert, 2);
  EXPECT_EQ(puzzles.at("high").lead_on_friend, -1);
}

TEST_F(TodayTest, ASolvedPuzzleImprovesUntilHelpIsTakenOrItsDayIsOver) {
  for (DailyResults* const results : {&low, &high}) {
    open(*results, {100});
    for (const int score : {9, 7, 8}) results->record(100, {Solved, score}, 100);
  }
  low.record(100, {Solved, 7, {}, kOneHint}, 100);
  open(high, {101, 100});
  for (DailyResults* const results : {&low, &high}) {
    results->record(100, {Solved, 5}, 100);
    EXPECT_EQ(*results->in_play(), (DatedResult{{Final, 7}, 100, false, true}));
  }
}

Json old_streak(Day finished, std::int64_t streak, std::int64_t best) {
  return {{"dealt", finished}, {"finished", finished}, {"streak", streak}, {"bestStreak", best}};
}

DailyResults migrated_puzzles(Json old, const std::optional<DayResult>& in_play = std::nullopt) {
  testing::must(migrate_daily_puzzles(old, in_play));
  EXPECT_FALSE(old.contains("finished") || old.contains("streak"));
  return testing::must(read_json<DailyResults>(old));
}

TEST_F(TodayTest, OldStreaksJoinAndGoOn) {
  low = migrated_puzzles(old_streak(100, 3, 9));
  high = migrated_puzzles(old_streak(102, 2, 2));
  finish(low, {103});
  EXPECT_EQ(on(103).streak, (Streak{6, 9}));
}

TEST_F(TodayTest, AnOldStreakKeepsADayThatHadHelp) {
  low = migrated_puzzles(old_streak(100, 3, 3), DayResult{Final, 10, 8, kOneHint});
  EXPECT_EQ(on(100).streak, (Streak{3, 3}));
  EXPECT_EQ(on(100).puzzles.at("low").score, 10);
  EXPECT_EQ(on(100).puzzles.at("low").assists, kOneHint);
}

TEST_F(TodayTest, AnAbsurdOldStreakCostsLittleAndStaysTheBest) {
  low = migrated_puzzles(old_streak(kLastDay, kMaxCount, 0));
  EXPECT_EQ(low.days.size(), 3660);
  EXPECT_EQ(on(kLastDay).streak, (Streak{3660, kMaxCount}));
  EXPECT_EQ(migrated_puzzles(old_streak(2, 50, 50)).days.size(), 3);
}

TEST_F(TodayTest, DamagedOldResultsAreRefused) {
  for (Json old : {Json(), old_streak(-1, 1, 1), old_streak(1, -1, 1), Json{{"days", 3}}}) {
    EXPECT_FALSE(migrate_daily_puzzles(old, std::nullopt)) << old.dump();
  }
}

TEST_F(TodayTest, ADailyRunKeepsItsOldStreakAndCountsEachDayOnce) {
  Json old = old_streak(100, 4, 4);
  testing::must(migrate_daily_runs(old, 77));
  DailyResults runs = testing::must(read_json<DailyResults>(old));
  EXPECT_TRUE(daily_run_view(runs, 100).is_done);
  EXPECT_EQ(runs.find(100)->score, 77);
  EXPECT_FALSE(daily_run_view(runs, 101).is_done);

  finish(runs, {101});
  runs.record(101, {Final, 99}, 101);
  EXPECT_EQ(runs.in_play()->score, 10);
  EXPECT_TRUE(daily_run_view(runs, 100).is_done);  // The player has travelled west.
  EXPECT_EQ(daily_run_view(runs, 102).streak, (Streak{5, 5}));
  EXPECT_EQ(daily_run_view(runs, 103).streak, (Streak{0, 5}));
}

TEST_F(TodayTest, AGamesFormerPuzzleCountsForTheSameStreakButNotTwiceADay) {
  games[0].record = "dig-prospector";
  games[1].record = "dig-expedition";
  finish(low, {100});
  finish(low, {101});
  finish(high, {101}, kOneHint);
  finish(high, {102});
  EXPECT_EQ(on(102).streak, (Streak{3, 3}));
  EXPECT_EQ(on(102).calendar.at(1).done, 1);
  EXPECT_EQ(build_today_view(games, {102, 101}).puzzles.size(), 2);
}

TEST_F(TodayTest, TheFirstReleasesDailiesAreInIt) {
  GetToday get{{kBoxingDay, kBoxingDay - 1}, {}, {{"spill", 25}}};
  for (const std::string name : {"spill-v2", "dig-prospector-v1", "graph-campaign-v1"}) {
    get.records[name] = testing::fixture("saves/" + name + ".json");
  }
  const TodayView view = testing::must(SaveService::handle(get));
  EXPECT_EQ(view.streak.now, 1);
  EXPECT_EQ(view.calendar.at(0).done, 2);
  EXPECT_EQ(view.puzzles.at("spill").score, 23);
  EXPECT_EQ(view.puzzles.at("spill").lead_on_friend, 2);
  EXPECT_TRUE(view.puzzles.at("dig-prospector").is_done());
}

}  // namespace
}  // namespace gridbox::saves
