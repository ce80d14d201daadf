#include <gmock/gmock.h>

#include "common/message_json.hpp"
#include "common/random.hpp"
#include "progress/calendar.hpp"
#include "progress/merge.hpp"
#include "support.hpp"

namespace gridbox {
namespace {

GameLog merged(GameLog log, const GameLog& other) {
  merge_logs(log, other);
  return log;
}

DailyResults merged(DailyResults results, const DailyResults& other) {
  merge_daily_results(results, other, /*wants_high_score=*/true);
  return results;
}

GameLog undated_log(std::int64_t played, std::int64_t won, std::vector<std::uint32_t> keys = {}) {
  return GameLog::from_undated({{{.played = played, .won = won}}, std::move(keys)});
}

/// Keys and days come from small ranges, so that logs often hold the same game.
GameLog random_log(Random& random) {
  const auto key = [&random] { return static_cast<std::uint32_t>(random.below(30)); };
  GameLog log = random.below(2) == 0 ? GameLog{} : undated_log(1 + random.below(3), 1, {key()});
  for (int games = random.below(12); games > 0; --games) {
    log.add({key(), random.below(2), static_cast<Outcome>(random.below(3)),
             static_cast<HelpLevel>(random.below(3)), random.below(9) - 3, random.below(3)},
            random.below(5));
  }
  return random.below(4) == 0 ? log.shortened(random.below(5)) : log;
}

DailyResults random_results(Random& random) {
  DailyResults results;
  for (int steps = random.below(10); steps > 0; --steps) {
    const Day day = random.below(5);
    const DayResult latest{static_cast<DayResult::Stage>(random.below(4)),
                           random.below(3),
                           random.below(2),
                           {.hints = random.below(3) / 2, .undos = random.below(2)},
                           random.below(2)};
    results.record(day, latest, day + random.below(3));
  }
  return random.below(4) == 0 ? shortened(results, random.below(5)) : results;
}

void expect_merge_laws(const auto& make) {
  for (int round = 0; round < 2000 && !::testing::Test::HasFailure(); ++round) {
    const auto [a, b, c] = std::array{make(), make(), make()};
    EXPECT_EQ(merged(a, b), merged(b, a)) << round;
    EXPECT_EQ(merged(merged(a, b), c), merged(a, merged(b, c))) << round;
    EXPECT_EQ(merged(merged(a, b), b), merged(a, b)) << round;
    EXPECT_EQ(merged(a, a), a) << round;
    const auto all = merged(merged(a, b), c);
    EXPECT_EQ(testing::must(read_json<std::remove_const_t<decltype(all)>>(json_of(all))), all)
        << round;
  }
}

TEST(GameLogs, MergeAlikeInAnyOrderAndGroupingAndSurviveASave) {
  Random random(26);
  expect_merge_laws([&random] { return random_log(random); });
}

TEST(DailyResultLists, MergeAlikeInAnyOrderAndGroupingAndSurviveASave) {
  Random random(26);
  expect_merge_laws([&random] { return random_results(random); });
}

TEST(GameLogs, CountEveryGameOnceAmongDevicesThatBeganFromOneOldSave) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector devices(3, undated_log(40, 25));
    std::int64_t played = 40;
    for (std::uint32_t step = 0; step < 40; ++step) {
      GameLog& device = devices[random.below(3)];
      const GameLog other = devices[random.below(3)];
      const int choice = random.below(4);
      if (choice == 0) merge_logs(device, other);
      if (choice == 1) merge_logs(device, other.shortened(random.below(20)));
      if (choice > 1) played += device.add({.key = step}, static_cast<Day>(step / 2)) ? 1 : 0;
      ASSERT_LE(device.played(), played);
    }
    EXPECT_EQ(merged(merged(devices[0], devices[1]), devices[2]).played(), played);
  }
}

TEST(GameLogs, ALinkAddsItsTotalsToThisDevicesRecentGames) {
  GameLog phone = undated_log(40, 25);
  GameLog laptop;
  for (const std::uint32_t key : {1, 2, 3}) phone.add({.key = key}, static_cast<Day>(key * 100));
  for (const std::uint32_t key : {3, 4}) laptop.add({.key = key}, 301);
  EXPECT_EQ(merged(laptop, phone.shortened(250)).played(), 44);
}

TEST(GameLogs, OldTotalsAddUpOnlyWhereTheirGamesAreKnownToDiffer) {
  const auto totals = [](const GameLog& one, const GameLog& other) {
    const GameTotals sum = merged(one, other).totals_of(0);
    return std::pair<int, int>(sum.played, sum.won);
  };
  EXPECT_EQ(totals(undated_log(2, 2, {1, 2}), undated_log(1, 1, {3})), std::pair(3, 3));
  EXPECT_EQ(totals(undated_log(2, 1, {1, 2}), undated_log(3, 2, {1, 2, 3})), std::pair(3, 2));
  EXPECT_EQ(totals(undated_log(3, 3, {1, 2, 4}), undated_log(3, 3, {1, 2, 3})), std::pair(4, 4));
  EXPECT_EQ(totals(undated_log(30, 9), undated_log(20, 12)), std::pair(30, 12));

  GameLog upgraded;
  upgraded.add({.key = 2}, 100);
  EXPECT_EQ(totals(undated_log(2, 2, {1, 2}), upgraded), std::pair(2, 2));
}

TEST(GameLogs, AStreakOfWinsFollowsTheDeviceThatPlayedLast) {
  GameLog first;
  for (const std::uint32_t key : {1, 2, 3}) first.add({.key = key}, 100);
  GameLog second = first;
  second.add({.key = 4, .outcome = Outcome::Lost}, 100);
  EXPECT_EQ(merged(first, second).totals_of(0).wins, (Streak{0, 3}));
}

TEST(GameLogs, ALongLogStaysBoundedAndKeepsItsTotals) {
  // The first games are put in directly, because adding each one searches the log.
  GameLog log;
  for (std::uint32_t key = 0; key < GameLog::kMaxGames; ++key) {
    log.games.push_back({.key = key,
                         .score = 2,
                         .day = static_cast<Day>(key / 10),
                         .order = static_cast<int>(key % 10)});
  }
  GameLog phone = log;
  log.add({.key = 90'000, .score = 2}, 800);
  EXPECT_LE(log.games.size(), 3 * GameLog::kMaxGames / 4);

  phone.games.pop_back();
  phone.add({.key = 90'001, .score = 2}, 800);
  const GameLog laptop = log;
  const GameLog both = merged(laptop, phone);
  EXPECT_EQ(both, merged(phone, laptop));
  EXPECT_EQ(both.played(), GameLog::kMaxGames + 2);
  EXPECT_EQ(both.totals_of(0).score, 2 * (GameLog::kMaxGames + 2));
}

TEST(GameLogs, AGarbledTextIsRefused) {
  Random random(4);
  std::string text = json_of(random_log(random));
  EXPECT_FALSE(read_json<GameLog>(text + "A"));
  for (text.pop_back(); !text.empty(); text.pop_back()) {
    EXPECT_THAT(testing::refusal(read_json<GameLog>(text)), ::testing::HasSubstr("damaged"));
  }
  EXPECT_FALSE(read_json<DatedResults>("-______H"));
}

TEST(DailyResultLists, AShortenedListKeepsTheStreakAndNeverHidesAScore) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const DailyResults results = random_results(random);
    const DailyResults sent = shortened(results, 5);
    EXPECT_EQ(daily_run_view(sent, 5).streak, daily_run_view(results, 5).streak);
    EXPECT_EQ(sent.count_done(), results.count_done());
    EXPECT_EQ(merged(results, sent), results);
  }
}

TEST(DailyResultLists, AResultOnTimeAndWithoutAdviceBeatsAHigherScore) {
  const auto day_with = [](std::int64_t score, Day finished, int hints) {
    DailyResults results;
    results.record(7, {DayResult::Stage::Final, score, {}, {.hints = hints}}, finished);
    return results;
  };
  const DailyResults all = merged(merged(day_with(50, 7, 0), day_with(99, 9, 0)),
                                  merged(day_with(80, 7, 1), day_with(60, 7, 0)));
  EXPECT_EQ(all, day_with(60, 7, 0));
}

}  // namespace
}  // namespace gridbox
