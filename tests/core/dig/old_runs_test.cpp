// Runs that were saved before scores had a multiplier.

#include "runs.hpp"

namespace gridbox::dig::expedition {
namespace {

using testing::must;

Json old_run(const std::string& name) {
  return must(parse_json(testing::fixture("dig/released-runs.json")))[name];
}

Game old_save_with(const char* place, const Json& value) {
  return must(testing::loaded<ExpeditionGame>(
      testing::doctored(testing::fixture("saves/dig-expedition-v1.json"), place, value)));
}

class OldRunUnderWay : public ::testing::TestWithParam<const char*> {};

TEST_P(OldRunUnderWay, KeepsItsSiteAndGoesOnUnderTheNewRules) {
  const Json old = old_run(GetParam());
  Game game = old_save_with("/data/run", old);
  const expedition::Run& run = game.state().run;
  const Json converted = json_of(run);
  EXPECT_EQ(converted["site"]["beds"], old["site"]["beds"]);
  EXPECT_EQ(converted["site"]["moves"], old["site"]["moves"]);
  EXPECT_EQ(converted["outfit"], old["outfit"]);
  EXPECT_EQ(run.score, old["purse"]);
  EXPECT_EQ(run.visits.size(), old["visits"].size());

  while (!run.is_over()) {
    follow_advice(game);
    EXPECT_EQ(std::ssize(view_of(game.state(), 0).bosses), kSites);
  }
  EXPECT_GT(run.sites_passed(), std::ssize(old["visits"]));
  // A site that the old rules dealt has no boss. Each later one has the boss of its place.
  const int dealt = static_cast<int>(old["visits"].size()) + (old["stage"] == "digging" ? 1 : 0);
  for (int site = 0; site < std::ssize(run.visits); ++site) {
    EXPECT_EQ(run.visits[site].boss, site < dealt ? std::nullopt : run.route.boss_at(site));
  }
  EXPECT_EQ(must(testing::loaded<ExpeditionGame>(testing::saved(game))).state(), game.state());
  EXPECT_EQ(game.state().log.games.at(0).kind, kEarlierRun);
}

TEST_P(OldRunUnderWay, OpensFromSavedForLaterAndADailyOneIsOrdinary) {
  Json old = old_run(GetParam());
  const expedition::Run ordinary = old_save_with("/data/run", old).state().run;
  old["day"] = 20'812;
  EXPECT_EQ(old_save_with("/data/run", old).state().run, ordinary);
  Game game = old_save_with("/aside/0", old);
  must(game.handle(host::Resume{}));
  EXPECT_EQ(game.state().run, ordinary);
}

INSTANTIATE_TEST_SUITE_P(Dig, OldRunUnderWay,
                         ::testing::Values("digging", "lastSite", "tally", "tools", "fork"));

TEST(OldRun, AFinishedOneShowsItsResultAndCountsNoMore) {
  for (const char* const stage : {"won", "lost"}) {
    Game game = old_save_with("/data/run", old_run(stage));
    const Json view = json_of(view_of(game.state(), 0));
    EXPECT_EQ(view["stage"], stage);
    EXPECT_EQ(view["soFar"]["score"], old_run(stage)["purse"]);
    must(act(game, StartRun{1}));
    EXPECT_EQ(game.state().log.played(), 2);
  }
}

TEST(OldRun, RanksStayOpenAndOldBestScoresStayBesideNewOnes) {
  Game game = old_save_with("/data/best", {128, 90});
  EXPECT_EQ(game.state().highest_open_rank(), 3);
  must(act(game, StartRun{7, 2}));
  follow_advice_to_the_end(game);
  const std::vector<RankView> ranks = view_of(game.state(), 0).ranks;
  EXPECT_EQ(ranks[0].earlier_best, 128);
  EXPECT_EQ(ranks[0].best, std::nullopt);
  EXPECT_EQ(ranks[1].earlier_best, 90);
  EXPECT_EQ(ranks[1].best, game.state().run.score);
  EXPECT_TRUE(ranks[2].is_open && !ranks[3].is_open);
}

TEST(OldRun, TheDailyStreakIsKeptApartFromTodays) {
  constexpr Day kFinished = 20'812;
  Game game = old_save_with(
      "/data/daily",
      {{"dealt", kFinished}, {"finished", kFinished}, {"streak", 3}, {"bestStreak", 5}});
  EXPECT_EQ(daily_run_view(game.state().earlier_daily, kFinished).streak, (Streak{3, 5}));
  must(act(game, OpenDaily{{kFinished}}));
  EXPECT_FALSE(game.state().daily.has_progress());
}

}  // namespace
}  // namespace gridbox::dig::expedition
