#include <gmock/gmock.h>

#include "spill/playing.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill {
namespace {

using Introducing = Playing;

TEST_F(Introducing, ThreeGrowingBoardsLeadToTheNormalGameAndLeaveNoRecord) {
  send(action::StartIntro{});
  std::vector<int> sides;
  while (player.intro) {
    sides.push_back(state().setup.options.shape.width);
    win();
    send(action::AdvanceIntro{});
  }
  EXPECT_THAT(sides, ::testing::ElementsAre(3, 4, 6));
  EXPECT_EQ(state().setup.options, DealOptions{});
  EXPECT_EQ(progress.log.played(), 0);
}

TEST_F(Introducing, FollowingTheHandWinsTheFirstBoardInThreeMovesAfterAnyWrongStart) {
  for (const Color first : {1, 2}) {
    spill = testing::started<ColorSpill>();
    send(action::StartIntro{});
    send(action::Pick{first});
    while (const auto color = testing::must(spill.handle(host::GetView{}).intro).pointed_color) {
      send(action::Pick{static_cast<Color>(*color)});
    }
    EXPECT_EQ(player.played().status(), GameStatus::Won);
    EXPECT_LE(state().moves.done.size(), 1 + 3);
  }
}

TEST(IntroBoards, TheLastIsWonByAnyPlayerWhoTakesSomethingWithMostMoves) {
  const Game game = Intro::at(kIntroBoards - 1).game;
  Random random(1);
  int wins = 0;
  for (int tries = 0; tries < 200; ++tries) {
    Flood flood = game.shown();
    int moves = 0;
    while (!flood.complete()) {
      const auto color = static_cast<Color>(random.below(4));
      if (flood.gain(color) == 0) continue;
      flood.play(color);
      ++moves;
    }
    wins += moves <= game.moves_left() ? 1 : 0;
  }
  EXPECT_GE(wins, 190);
}

TEST_F(Introducing, ItSurvivesAReloadAndEndsWithASkipALinkOrANewBoard) {
  const std::vector<std::variant<Action, host::OpenLink>> ends{
      action::SkipIntro{}, action::DealBoard{2},
      host::OpenLink{"size=5x5&colors=3&seed=1&level=zen&start=top-left"}};
  for (const auto& end : ends) {
    spill = testing::started<ColorSpill>();
    send(action::StartIntro{});
    send(action::Pick{1});
    spill = testing::must(testing::loaded<ColorSpill>(testing::saved(spill)));
    send(action::StartIntro{});
    EXPECT_EQ(state().moves.done, Moves{1});
    std::visit([this](const auto& request) { send(request); }, end);
    EXPECT_FALSE(player.intro);
    EXPECT_TRUE(spill.aside().empty());
  }
}

TEST_F(Introducing, APlayerWhoHasPlayedNeverSeesIt) {
  send(action::Pick{greedy_player(player.played().shown())});
  send(action::StartIntro{});
  EXPECT_FALSE(player.intro);
}

}  // namespace
}  // namespace gridbox::spill
