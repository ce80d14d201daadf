#include "spill/game/game.hpp"

#include <gmock/gmock.h>

#include "spill/balance/par.hpp"
#include "spill/oracle.hpp"
#include "spill/rules/players.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr BoardSpec kSmall{.width = 5, .height = 5, .colors = 4};

void answer(Game& game) {
  while (const std::optional<Board> board = game.question()) {
    must(game.answer(*board, find_par(*board)));
  }
}

Game ready_game(Difficulty level, std::uint32_t seed = 1, const BoardSpec& shape = kSmall) {
  Game game({.options = {.shape = shape, .level = level}, .seed = seed});
  answer(game);
  return game;
}

Solution par_of(const Game& game) { return game.state().par.value_or(Solution{}); }

Solution hint_for(Game& game) {
  must(game.ask_hint());
  answer(game);
  return game.hint().value_or(Solution{});
}

/// Flips between two colours, which gets nowhere on these boards.
void waste_move(Game& game) { must(game.pick(game.shown().color() == 0 ? 1 : 0)); }

TEST(Game, TheCurrentColourIsFreeAndAnyOtherCostsAMove) {
  Game game = ready_game(Difficulty::Easy);
  const int limit = game.moves_left().value_or(0);
  must(game.pick(game.shown().color()));
  EXPECT_EQ(game.moves_left(), limit);
  for (int i = 0; i < 4; ++i) waste_move(game);
  EXPECT_EQ(game.moves_left(), limit - 4);
  EXPECT_THAT(refusal(game.pick(4)), HasSubstr("no such colour"));
}

TEST(Game, EveryBoardCanBeWonOnItsLastAllowedMove) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const int side = 2 + static_cast<int>(seed % 7);
    Game game = ready_game(Difficulty::Perfect, seed,
                           {side, 2 + (side / 3), 3, kStartNames.values()[seed % 5]});
    for (const Color move : par_of(game).moves) must(game.pick(move));
    ASSERT_EQ(game.moves_left(), 0);
    ASSERT_EQ(game.status(), GameStatus::Won);
  }
}

TEST(Game, ALossShowsOnTheLastMove) {
  Game game = ready_game(Difficulty::Normal);
  while (game.moves_left() > 1) waste_move(game);
  EXPECT_EQ(game.status(), GameStatus::Playing);
  waste_move(game);
  EXPECT_EQ(game.status(), GameStatus::Lost);
  EXPECT_EQ(refusal(game.pick(2)), "The game is over.");
}

TEST(Game, ZenHasAParButNoLimit) {
  Game game = ready_game(Difficulty::Zen);
  for (int i = 0; i < 100; ++i) waste_move(game);
  EXPECT_EQ(game.status(), GameStatus::Playing);
  EXPECT_EQ(game.moves_left(), std::nullopt);
  EXPECT_TRUE(par_of(game).optimal());
}

TEST(Game, PlayCanBeginWhileParIsPending) {
  Game game({.options = {.shape = kSmall}, .seed = 1});
  waste_move(game);
  EXPECT_EQ(game.moves_left(), std::nullopt);
  answer(game);
  EXPECT_EQ(game.state().setup, ready_game(Difficulty::Normal).state().setup);
  EXPECT_EQ(game.state().moves.done.size(), 1);
}

TEST(Game, UndoAndRedoRetraceTheGame) {
  Game game = ready_game(Difficulty::Normal);
  EXPECT_FALSE(game.undo());
  const Moves moves = par_of(game).moves;
  for (const Color move : moves) must(game.pick(move));
  while (game.undo()) continue;
  EXPECT_EQ(game.shown().snapshot(), deal(kSmall, 1));
  while (game.redo()) continue;
  EXPECT_EQ(game.state().moves.done, moves);
  EXPECT_EQ(game.state().help.undos, std::ssize(moves));

  must(game.undo());
  must(game.undo());
  waste_move(game);
  EXPECT_FALSE(game.redo());
}

TEST(Game, AHintIsOptimalFromAnyPosition) {
  Random random(5);
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Game game = ready_game(Difficulty::Zen, seed);
    while (game.status() == GameStatus::Playing) {
      const Board now = game.shown().snapshot();
      const Solution hint = hint_for(game);
      ASSERT_TRUE(hint.optimal());
      ASSERT_EQ(oracle::shortest_length(oracle::after(now, {hint.moves.front()})),
                oracle::shortest_length(now) - 1);
      must(game.pick(static_cast<Color>(random.below(kSmall.colors))));
    }
  }
}

TEST(Game, HintsFollowABestKnownParWithoutClaimingProof) {
  Game game({.options = {.shape = {}, .level = Difficulty::Perfect}, .seed = 1});
  const Board board = deal({}, 1);
  must(game.answer(board, {.moves = play_out(Flood(board), greedy_player), .lower_bound = 5}));
  EXPECT_FALSE(hint_for(game).optimal());
  while (game.status() == GameStatus::Playing) must(game.pick(hint_for(game).moves.front()));
  EXPECT_EQ(game.status(), GameStatus::Won);
}

TEST(Game, IgnoresAStaleAnswerAndRefusesAWrongOne) {
  Game game({.options = {.shape = kSmall}, .seed = 1});
  const Board other = deal(kSmall, 2);
  must(game.answer(other, find_par(other)));
  EXPECT_FALSE(game.state().par);
  EXPECT_THAT(refusal(game.answer(deal(kSmall, 1), {.moves = {1}})), HasSubstr("does not solve"));
}

TEST(Game, TheSolutionComesAfterTheGameAndIsRememberedOnARetry) {
  Game game = ready_game(Difficulty::Normal);
  EXPECT_FALSE(game.show_solution(0));
  hint_for(game);
  hint_for(game);
  EXPECT_EQ(game.state().help.hints, 1);
  while (game.status() == GameStatus::Playing) waste_move(game);

  must(game.show_solution(par_of(game).length()));
  EXPECT_TRUE(game.shown().complete());
  EXPECT_EQ(game.status(), GameStatus::Lost);
  must(game.retry());
  EXPECT_EQ(game.shown().snapshot(), deal(kSmall, 1));
  EXPECT_EQ(game.state().help, (HelpUsed{.retries = 1, .saw_solution = true, .coached = true}));
}

TEST(Game, ALinksLimitStandsUnlessItCannotBeWon) {
  const auto limit_after_par = [](int limit) {
    Game game(
        {.options = {.shape = kSmall, .level = Difficulty::Perfect}, .seed = 1, .limit = limit});
    answer(game);
    return game.moves_left();
  };
  EXPECT_EQ(limit_after_par(77), 77);
  EXPECT_EQ(limit_after_par(1), oracle::shortest_length(deal(kSmall, 1)));
}

}  // namespace
}  // namespace gridbox::spill
