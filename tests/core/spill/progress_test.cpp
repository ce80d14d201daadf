#include <gmock/gmock.h>

#include "spill/game/link.hpp"
#include "spill/playing.hpp"
#include "spill/rules/players.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

TEST_F(Playing, ALinkedBoardCountsOnceHoweverOftenItIsOpened) {
  deal_small(Difficulty::Normal, 1);
  const std::string link = to_query(state().setup);
  lose();
  send(action::ShowSolution{0});
  deal_small(Difficulty::Normal, 2);
  send(host::OpenLink{link});
  win();
  EXPECT_EQ(progress.log.totals().at(0).played, 1);
  EXPECT_EQ(progress.log.totals().at(0).perfect, 0);
}

TEST_F(Playing, ARungRemembersThatItsSolutionWasSeen) {
  send(action::OpenLadder{0});
  lose();
  send(action::ShowSolution{0});
  send(action::OpenLadder{1});
  send(action::OpenLadder{0});
  win();
  EXPECT_EQ(progress.ladder.medals[0], RungMedal::Solved);
}

TEST_F(Playing, ADaysHelpOutlastsItsBoard) {
  send(action::OpenDaily{{kChristmas}});
  lose();
  send(action::ShowSolution{0});
  send(action::OpenDaily{{kChristmas, kChristmas - 1}});
  send(action::OpenDaily{{kChristmas}});
  EXPECT_FALSE(state().help.saw_solution);
  win();
  EXPECT_TRUE(progress.daily.in_play()->assists.had_advice());
}

TEST_F(Playing, AReviewKeepsItsSlipsAndOffersNoRetryWhereTheGameIsLost) {
  send(action::OpenLadder{0});
  while (player.played().status() == GameStatus::Playing) {
    send(action::Pick{greedy_player(player.played().shown())});
  }
  send(action::ShowReview{1});
  const ReviewView review = testing::must(spill.handle(host::GetView{}).game.review);
  EXPECT_FALSE(review.can_retry);
  EXPECT_EQ(review.losing_move, 0);
  EXPECT_EQ(testing::refusal(spill.handle(action::Retry{1})), "The game cannot be won from there.");
  EXPECT_EQ(spill.handle(GetMistakePositions{}).front(), state().setup.board());
  send(action::ShowReview{0});
  EXPECT_TRUE(testing::must(spill.handle(host::GetView{}).game.review).can_retry);
}

TEST_F(Playing, ALimitThatIsRaisedIsRemembered) {
  send(host::OpenLink{"size=3x3&colors=3&cells=012112220&limit=1&level=normal&start=top-left"});
  EXPECT_EQ(spill.handle(host::GetView{}).game.limit_asked, 1);
  EXPECT_EQ(state().setup.limit, 3);
}

TEST_F(Playing, TheDailyBoardNeverChanges) {
  send(action::OpenDaily{{kChristmas}});
  EXPECT_EQ(to_query(state().setup),
            "size=15x15&colors=6&seed=1068170163&limit=27&level=normal&start=top-left");
}

TEST_F(Playing, TheFirstWinIsTheDaysResult) {
  send(action::OpenDaily{{kChristmas}});
  lose();
  EXPECT_EQ(progress.daily.in_play()->stage, DayResult::Stage::Begun);
  send(action::Retry{});
  win();
  const std::optional<int> puzzle = day_result_of(player.played()).puzzle;
  const DatedResult won{
      {DayResult::Stage::Final, 23, 23, {.retries = 1}, puzzle}, kChristmas, false, true};
  EXPECT_EQ(*progress.daily.in_play(), won);
  send(action::Retry{});
  send(action::AskHint{});
  win();
  EXPECT_EQ(*progress.daily.in_play(), won);
}

TEST_F(Playing, AnUnfinishedDayWaitsWhileAnotherIsPlayed) {
  send(action::OpenDaily{{kChristmas}});
  send(action::Pick{state().par.value_or(Solution{}).moves.at(0)});
  const Game::State left = state();
  send(action::OpenDaily{{kChristmas, kChristmas - 3}});
  EXPECT_THAT(english(ColorSpill::summary(spill.aside().at(0))),
              ::testing::HasSubstr("25 Dec 2026"));
  spill = testing::must(testing::loaded<ColorSpill>(testing::saved(spill)));
  send(action::OpenDaily{{kChristmas}});
  EXPECT_EQ(state(), left);
  EXPECT_EQ(progress.daily.dealt, kChristmas);
}

TEST_F(Playing, EachModeKeepsItsGame) {
  const std::vector<Action> openings{action::OpenFreePlay{}, action::OpenDaily{{kChristmas}},
                                     action::OpenLadder{}};
  std::vector<Game::State> left;
  for (const Action& open : openings) {
    send(open);
    send(action::Pick{state().par.value_or(Solution{}).moves.at(0)});
    left.push_back(state());
  }
  spill = testing::must(testing::loaded<ColorSpill>(testing::saved(spill)));
  for (std::size_t mode = 0; mode < openings.size(); ++mode) {
    send(openings[mode]);
    EXPECT_EQ(state(), left[mode]);
  }
}

TEST_F(Playing, RecordsCountEachBoardOnceAsItFirstEnded) {
  deal_small(Difficulty::Hard, 1);
  win();
  deal_small(Difficulty::Hard, 2);
  send(action::AskHint{});
  win();
  deal_small(Difficulty::Hard, 3);
  lose();
  send(action::Retry{});
  win();
  deal_small(Difficulty::Easy, 4);
  win();
  send(host::OpenLink{"size=2x2&colors=3&cells=0121&level=zen&start=top-left"});
  win();

  EXPECT_EQ(progress.log.played(), 4);
  const GameTotals hard = progress.log.totals_of(BoardKind{6, 6, 4, Difficulty::Hard}.code());
  EXPECT_EQ(std::tuple(hard.played, hard.won, hard.perfect), std::tuple(3, 2, 1));
  EXPECT_EQ(hard.best_unaided, 0);
  EXPECT_EQ(hard.wins, (Streak{0, 2}));
  EXPECT_EQ(progress.log.games[1].help, HelpLevel::Advice);
  EXPECT_EQ(player.memory.recent.size(), 3);
}

TEST_F(Playing, TheLadderLetsTwoRungsBeSkipped) {
  EXPECT_EQ(testing::refusal(spill.handle(action::OpenLadder{3})),
            "Solve the earlier puzzles to unlock that one.");
  send(action::OpenLadder{2});
  EXPECT_EQ(player.played().moves_left(), state().par.value_or(Solution{}).length());
  win();
  send(action::OpenLadder{});
  EXPECT_EQ(progress.ladder.rung, 3);
  EXPECT_FALSE(progress.ladder.is_open(4));
}

TEST_F(Playing, OnlyARungSolvedWithoutAdviceIsUnaided) {
  send(action::OpenLadder{0});
  lose();
  send(action::Retry{});
  win();
  send(action::ShowReview{0});

  send(action::OpenLadder{1});
  send(action::AskHint{});
  lose();
  send(action::Retry{});
  win();

  send(action::OpenLadder{2});
  lose();
  send(action::ShowReview{0});
  send(action::Retry{});
  win();
  EXPECT_THAT(std::span(progress.ladder.medals).first(4),
              ::testing::ElementsAre(RungMedal::Unaided, RungMedal::Solved, RungMedal::Solved,
                                     RungMedal::None));
}

TEST_F(Playing, ARetryFromTheReviewKeepsTheMovesBeforeItAndCanBeRedone) {
  deal_small(Difficulty::Easy, 1);
  EXPECT_FALSE(spill.handle(action::ShowReview{0}));
  lose();
  const Moves all = state().moves.done;
  const Moves kept(all.begin(), all.begin() + 2);
  send(action::ShowReview{2});
  EXPECT_EQ(state().help, HelpUsed{});
  send(action::Retry{2});
  EXPECT_EQ(state().moves.done, kept);
  EXPECT_EQ(state().help, (HelpUsed{.retries = 1, .coached = true}));
  EXPECT_FALSE(player.played().review());

  while (spill.handle(host::GetView{}).can_redo) send(action::Redo{});
  EXPECT_EQ(state().moves.done, all);
}

TEST_F(Playing, Version5KeepsEachDaysResultAndItsStreak) {
  const std::string text = testing::fixture("saves/spill-v5.json");
  spill = testing::must(testing::loaded<ColorSpill>(text));
  const auto newest =
      testing::must(testing::loaded<ColorSpill>(testing::fixture("saves/spill-v6.json")));
  EXPECT_EQ(progress.daily.days, newest.state().progress.daily.days);
  EXPECT_EQ(daily_run_view(progress.daily, 20'816).streak, (Streak{1, 1}));
  EXPECT_EQ(spill.aside().at(0).day, 20'814);
}

TEST_F(Playing, Version2OpensWhole) {
  const std::string text = testing::fixture("saves/spill-v2.json");
  spill = testing::must(testing::loaded<ColorSpill>(text));
  Json data = testing::data_of(text);
  const Json stats = data["progress"]["records"][0];
  const GameTotals totals =
      progress.log.totals_of(testing::must(read_json<BoardKind>(stats)).code());
  for (const char* const key : {"played", "won", "perfect", "streak", "bestStreak"}) {
    EXPECT_EQ(json_of(totals)[key], stats[key]) << key;
  }
  data["progress"].erase("records");
  // These two have become the day's result.
  for (const char* const key : {"finished", "streak"}) data["progress"]["daily"].erase(key);
  Json again = testing::data_of(testing::saved(spill));
  again["ownGame"] = spill.aside().empty() ? Json() : json_of(spill.aside().at(0).game);
  for (const Json& change : Json::diff(data, again)) {
    EXPECT_EQ(change["op"], "add") << to_text(change);
  }
  EXPECT_EQ(progress.mode, Mode::Ladder);
  EXPECT_TRUE(player.game.state().setup.cells);
  EXPECT_EQ(progress.daily.in_play()->score, 23);
  EXPECT_EQ(daily_run_view(progress.daily, kChristmas).streak, (Streak{1, 1}));
  EXPECT_EQ(progress.ladder.medals.front(), RungMedal::Unaided);
  EXPECT_TRUE(player.played().review());
}

}  // namespace
}  // namespace gridbox::spill
