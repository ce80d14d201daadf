#include "runs.hpp"

namespace gridbox::dig::expedition {
namespace {

using testing::must;

constexpr Day kDate = 20'812;

Game on_daily(Day today, std::uint32_t seed = 1) {
  Game game = testing::started<ExpeditionGame>(seed);
  game.handle(host::SetDate{{today}});
  must(act(game, OpenDaily{{today}}));
  return game;
}

DatedResult result_on(const Game& game, Day day) { return *game.state().daily.find(day); }

TEST(DailyRun, IsThreeSitesAndTheSameForEveryone) {
  Game veteran = testing::started<ExpeditionGame>(2);
  follow_advice_to_the_end(veteran);
  must(act(veteran, OpenDaily{{kDate}}));
  const Game newcomer = on_daily(kDate);
  EXPECT_EQ(veteran.state().run, newcomer.state().run);
  EXPECT_EQ(newcomer.state().run.route.site_count(), 3);
  EXPECT_EQ(must(result_on(veteran, kDate).puzzle), must(result_on(newcomer, kDate).puzzle));
  EXPECT_NE(result_on(on_daily(kDate + 1), kDate + 1).puzzle, result_on(newcomer, kDate).puzzle);
}

TEST(DailyRun, TheComputerScoresWhatItsHintsWouldAndIsAskedOnce) {
  EXPECT_FALSE(view_of(testing::started<ExpeditionGame>().state(), kDate).question);
  Game game = on_daily(kDate);
  const auto asked = std::get<AskDailyScore>(must(view_of(game.state(), kDate).question));
  const auto answer = std::get<DailyScore>(must(game.handle(ComputeAnswer{asked})));
  follow_advice_to_the_end(game);
  must(act(game, Answer{answer}));
  EXPECT_EQ(game.state().run.visits.size(), 3);
  EXPECT_EQ(result_on(game, kDate).score, game.state().run.score);
  EXPECT_EQ(result_on(game, kDate).expert, game.state().run.score);
  EXPECT_TRUE(result_on(game, kDate).extends_streak);
  EXPECT_FALSE(view_of(game.state(), kDate).question);
  EXPECT_TRUE(game.state().best.empty());
}

TEST(DailyRun, ALossHasItsScoreAndOnlyTheFirstTryCounts) {
  Game game = on_daily(kDate);
  must(act(game, action::RecordHintUse{}));
  follow_advice_until(game, RunStage::Fork);
  follow_advice(game);
  lose(game);
  const DatedResult first = result_on(game, kDate);
  EXPECT_TRUE(first.is_done() && !first.extends_streak);
  EXPECT_EQ(first.assists.hints, 1);
  EXPECT_GE(first.score, game.state().run.visits.at(0).quota);

  must(act(game, LeaveDaily{}));
  must(act(game, OpenDaily{{kDate}}));
  EXPECT_EQ(game.state().run.stage, RunStage::Lost);
  must(act(game, OpenDaily{{kDate, kDate - 1}}));
  must(act(game, OpenDaily{{kDate}}));
  follow_advice_to_the_end(game);
  EXPECT_EQ(result_on(game, kDate), first);
  EXPECT_EQ(game.state().log.played(), 1);
  EXPECT_EQ(must(RunChallenges::finished_game(game.state())).assists.retries, 1);
}

TEST(DailyRun, TheOrdinaryRunWaitsAndAnotherDayIsSetAside) {
  Game game = testing::started<ExpeditionGame>();
  follow_advice(game);
  const expedition::Run own = game.state().run;
  EXPECT_FALSE(must(act(game, OpenDaily{{kDate}})).set_aside);
  follow_advice(game);
  const expedition::Run daily = game.state().run;
  EXPECT_EQ(english(must(must(act(game, OpenDaily{{kDate, kDate - 1}})).set_aside)),
            "Daily puzzle of 25 Dec 2026, site 1");

  game = must(testing::loaded<ExpeditionGame>(testing::saved(game)));
  must(act(game, LeaveDaily{}));
  EXPECT_EQ(game.state().run, own);
  must(act(game, OpenDaily{{kDate}}));
  EXPECT_EQ(game.state().run, daily);
  EXPECT_TRUE(game.aside().empty());

  must(act(game, StartRun{9}));
  EXPECT_THAT(game.aside(), ::testing::ElementsAre(own));
  EXPECT_EQ(game.state().other_run, daily);
}

TEST(DailyRun, OutlastsMidnightOnlyIfItWasBegun) {
  for (const bool is_begun : {true, false}) {
    Game game = on_daily(kDate);
    if (is_begun) follow_advice(game);
    game.handle(host::SetDate{{kDate + 1}});
    EXPECT_NE(must(view_of(game.state(), kDate + 1).daily).is_late, is_begun);
    follow_advice_to_the_end(game);
    EXPECT_EQ(result_on(game, kDate).extends_streak, is_begun);
  }
}

TEST(DailyRun, ASaveMustHaveOneOrdinaryRun) {
  const std::string save = testing::saved(on_daily(kDate));
  for (const auto& [place, value] :
       {std::pair("/data/otherRun", Json()), std::pair("/data/otherRun/day", Json(kDate)),
        std::pair("/data/run/day", Json())}) {
    EXPECT_THAT(
        testing::refusal(testing::loaded<ExpeditionGame>(testing::doctored(save, place, value))),
        ::testing::HasSubstr("one ordinary run"));
  }
}

}  // namespace
}  // namespace gridbox::dig::expedition
