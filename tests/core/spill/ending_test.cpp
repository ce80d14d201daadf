// What a player can do once a game has ended: keep going, and review it.

#include <gmock/gmock.h>

#include "spill/playing.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill {
namespace {

class AfterTheEnd : public Playing {
protected:
  [[nodiscard]] GameView game() const { return spill.handle(host::GetView{}).game; }
  void reload() { spill = testing::must(testing::loaded<ColorSpill>(testing::saved(spill))); }
};

TEST_F(AfterTheEnd, KeepingGoingFinishesTheBoardButStillCountsAsALoss) {
  deal_small(Difficulty::Normal, 1);
  EXPECT_FALSE(spill.handle(action::KeepGoing{}));
  lose();
  send(action::KeepGoing{});
  reload();
  const int needed = solve(player.played().shown().snapshot()).length();
  win();
  EXPECT_EQ(game().status, GameStatus::OverLimit);
  EXPECT_EQ(game().moves_over, needed);
  const GameTotals totals = progress.log.totals().at(0);
  EXPECT_EQ(std::pair(totals.played, totals.won), std::pair(1L, 0L));
}

TEST_F(AfterTheEnd, UndoingToBelowTheLimitBringsTheLimitBack) {
  deal_small(Difficulty::Normal, 1);
  lose();
  send(action::KeepGoing{});
  send(action::Undo{});
  send(action::Redo{});
  EXPECT_EQ(game().status, GameStatus::Lost);
}

TEST_F(AfterTheEnd, APuzzleThatIsFinishedOverTheLimitIsNotSolved) {
  send(action::OpenLadder{0});
  lose();
  send(action::KeepGoing{});
  win();
  EXPECT_EQ(progress.ladder.medals[0], RungMedal::None);
}

TEST_F(AfterTheEnd, ALostDailyHasAResultThatFinishingAndThenWinningImprove) {
  send(action::OpenDaily{{kChristmas}});
  lose();
  reload();
  const auto result = [this] { return *progress.daily.in_play(); };
  EXPECT_TRUE(result().is_lost);
  EXPECT_FALSE(result().extends_streak);

  send(action::KeepGoing{});
  win();
  EXPECT_EQ(result().score, game().moves);
  EXPECT_GT(result().score, game().limit);
  EXPECT_TRUE(result().has_score() && result().extends_streak && !result().is_lost);

  send(action::Retry{});
  win();
  EXPECT_EQ(result().score, result().expert);
}

TEST_F(AfterTheEnd, AnEasierBoardIsOfferedUntilTheFirstWin) {
  lose();
  const DealOptions easier = testing::must(spill.handle(host::GetView{}).easier);
  EXPECT_EQ(easier, (DealOptions{{10, 10}, Difficulty::Easy}));
  send(action::DealBoard{2, easier});
  win();
  send(action::DealBoard{3, DealOptions{}});
  lose();
  EXPECT_FALSE(spill.handle(host::GetView{}).easier);
}

TEST_F(AfterTheEnd, OnlyAShortestWinWithoutHelpIsPerfect) {
  deal_small(Difficulty::Normal, 1);
  win();
  EXPECT_TRUE(game().is_perfect);
  deal_small(Difficulty::Normal, 2);
  send(action::AskHint{});
  win();
  EXPECT_EQ(game().moves, testing::must(game().par).moves);
  EXPECT_FALSE(game().is_perfect);
}

TEST_F(AfterTheEnd, TheReviewOpensOnTheLosingMoveWhoseBetterLineWins) {
  int losses = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    send(action::DealBoard{seed, DealOptions{{9, 9, 5}, Difficulty::Hard}});
    while (game().status == GameStatus::Playing) {
      send(action::Pick{greedy_player(player.played().shown())});
    }
    if (game().status == GameStatus::Won) continue;
    ++losses;
    send(action::OpenReview{});
    const ReviewView review = testing::must(game().review);
    const auto can_win_after = [this](int moves) {
      const Board board = state().setup.board();
      const Flood flood(board, std::span(state().moves.done).first(moves));
      return moves + solve(flood.snapshot()).length() <= state().setup.limit;
    };
    EXPECT_TRUE(can_win_after(review.step) && !can_win_after(review.step + 1));
    EXPECT_EQ(review.main_mistakes.front().move, review.step);
    EXPECT_EQ(std::ssize(review.main_mistakes),
              std::min(3L, std::ranges::count(review.verdicts, MoveVerdict::Lost)));

    const auto better = static_cast<int>(review.better.moves.size());
    EXPECT_EQ(review.step + better, game().limit);
    send(action::ShowReview{review.step, better});
    EXPECT_EQ(game().owned, 81);
    EXPECT_FALSE(spill.handle(action::ShowReview{review.step, better + 1}));
  }
  EXPECT_GE(losses, 4);
}

TEST_F(AfterTheEnd, MistakesBeforeTheLosingMoveMatterMoreThanLaterOnes) {
  send(host::OpenLink{"size=3x3&colors=3&cells=012112220&limit=5&level=normal&start=top-left"});
  for (const Color color : {2, 0, 2, 0, 2}) send(action::Pick{color});
  send(action::OpenReview{});
  EXPECT_THAT(testing::must(player.played().review()).main_mistakes(5),
              ::testing::ElementsAre(2, 0, 1));
}

}  // namespace
}  // namespace gridbox::spill
