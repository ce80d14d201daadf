#include <gmock/gmock.h>

#include <map>

#include "spill/balance/ladder.hpp"
#include "spill/balance/par.hpp"
#include "spill/coach/hint.hpp"
#include "spill/coach/review.hpp"
#include "spill/game/game.hpp"
#include "spill/oracle.hpp"
#include "spill/rules/players.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

/// A game that is mostly greedy, with some moves at random that may take nothing.
Moves sloppy_game(Random& random, const Board& board, int colors, int most_moves) {
  Moves moves;
  for (Flood flood(board); !flood.complete() && std::ssize(moves) < most_moves;) {
    const auto move =
        random.below(3) == 0 ? static_cast<Color>(random.below(colors)) : greedy_player(flood);
    if (move == flood.color()) continue;
    flood.play(move);
    moves.push_back(move);
  }
  return moves;
}

GameReview finished_review(const Board& board, const Moves& moves, const SolveOptions& options) {
  GameReview review(board, moves, solve(board, options));
  while (const std::optional<Board> position = review.question()) {
    review.answer(solve(*position, options));
  }
  return review;
}

/// Checks each verdict and better move against brute force. Returns how many of each verdict.
std::map<MoveVerdict, int> check_reviews(const SolveOptions& options) {
  Random random(6);
  std::map<MoveVerdict, int> counts;
  for (int game = 0; game < 150; ++game) {
    Board position = oracle::random_board(random, 3 + random.below(4), 5, 4);
    const Moves moves = sloppy_game(random, position, 4, 4 + random.below(12));
    const GameReview review = finished_review(position, moves, options);
    for (int move = 0; move < std::ssize(moves); ++move) {
      const Board next = oracle::after(position, {moves[move]});
      const int left = oracle::shortest_length(next);
      const MoveVerdict truth =
          left == oracle::shortest_length(position) ? MoveVerdict::Lost : MoveVerdict::Best;
      EXPECT_THAT(review.verdict(move), ::testing::AnyOf(truth, MoveVerdict::Unproved))
          << game << " " << move;
      if (const std::optional<Color> better = review.better(move)) {
        EXPECT_LT(oracle::shortest_length(oracle::after(position, {*better})), left);
      } else {
        EXPECT_TRUE(truth == MoveVerdict::Best || options.work_limit < SolveOptions{}.work_limit);
      }
      ++counts[review.verdict(move)];
      position = next;
    }
  }
  return counts;
}

TEST(GameReview, AgreesWithBruteForceOnEveryMove) {
  std::map<MoveVerdict, int> counts = check_reviews({});
  EXPECT_EQ(counts[MoveVerdict::Unproved], 0);
  EXPECT_GT(counts[MoveVerdict::Lost], 100);
  EXPECT_GT(counts[MoveVerdict::Best], 100);
}

TEST(GameReview, WithAWeakSolverMarksOnlyWhatIsTrue) {
  std::map<MoveVerdict, int> counts = check_reviews({.work_limit = 0});
  EXPECT_GT(counts[MoveVerdict::Unproved], 50);
  EXPECT_GT(counts[MoveVerdict::Lost], 50);
}

TEST(GameReview, AsksNothingAboutAGameThatFollowedPar) {
  const Board board = deal({}, 1);
  const Solution par = solve(board);
  const GameReview review(board, par.moves, par);
  EXPECT_FALSE(review.question());
  EXPECT_EQ(review.verdict(0), MoveVerdict::Best);
}

TEST(LiveCoachView, SaysWhatBruteForceSays) {
  Random random(7);
  int gone = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Game game({.options = {.shape = {5, 5, 4}, .level = Difficulty::Zen}, .seed = seed});
    Board position = game.state().setup.board();
    const int par = oracle::shortest_length(position);
    for (const Color move : sloppy_game(random, position, 4, 5)) {
      testing::must(game.pick(move));
      position = oracle::after(position, {move});
      if (game.status() != GameStatus::Playing) break;
      while (const auto board = game.question(/*live=*/true)) {
        testing::must(game.answer(*board, find_par(*board)));
      }
      const bool in_reach =
          std::ssize(game.state().moves.done) + oracle::shortest_length(position) == par;
      ASSERT_EQ(game.reachability(par),
                in_reach ? FinishFeasibility::InReach : FinishFeasibility::OutOfReach);
      gone += in_reach ? 0 : 1;
    }
  }
  EXPECT_GT(gone, 10);
}

TEST(MoveAdvice, GivesThePlainestReason) {
  const auto advice = [](std::string_view rows, Color move) {
    const Board board = oracle::board_of(rows);
    return explain_hint(Flood(board), move);
  };
  EXPECT_EQ(advice("01/11", 1).reason, HintReason::Floods);
  EXPECT_EQ(advice("012/222", 1).reason, HintReason::Finishes);
  EXPECT_EQ(advice("0121", 1), (MoveAdvice{.color = 1, .reason = HintReason::SetsUp, .set_up = 2}));
  EXPECT_EQ(advice("01121212", 1).reason, HintReason::Most);
  const Board from_middle = oracle::board_of("21222012121", StartPosition::Center);
  EXPECT_EQ(explain_hint(Flood(from_middle), 1).reason, HintReason::Nears);
  const Board wrong_way = oracle::board_of("22221022121", StartPosition::Center);
  EXPECT_EQ(explain_hint(Flood(wrong_way), 1).reason, HintReason::None);
}

/// Counts the sequences of exactly so many moves that flood the board, by trying them all.
int count_by_trying(const Board& board, Color colors, int moves) {
  std::map<Moves, int> ways{{board.cells, 1}};
  Board position = board;
  for (int move = 0; move < moves; ++move) {
    std::map<Moves, int> next;
    for (const auto& [cells, count] : ways) {
      position.cells = cells;
      for (Color color = 0; color < colors; ++color) {
        next[oracle::after(position, {color}).cells] += count;
      }
    }
    ways = std::move(next);
  }
  int lines = 0;
  for (const auto& [cells, count] : ways) {
    position.cells = cells;
    lines += oracle::is_solved(position) ? count : 0;
  }
  return lines;
}

TEST(Ladder, EachRungIsATrapWithNoMoreLinesThanTheOneBelow) {
  int lines_below = ladder().front().lines;
  for (const LadderRung& rung : ladder()) {
    SCOPED_TRACE(rung.seed);
    const Board board = deal(rung.shape, rung.seed);
    const int par = solve(board).length();
    EXPECT_LE(par, 14);
    EXPECT_LE(rung.lines, std::exchange(lines_below, rung.lines));
    EXPECT_EQ(count_shortest_solutions(board), rung.lines);
    EXPECT_TRUE(is_greedy_move_a_mistake(board));
    if (board.size() > 36) continue;  // Brute force is slow beyond.
    EXPECT_EQ(count_by_trying(board, rung.shape.colors, par), rung.lines);
    EXPECT_EQ(oracle::shortest_length(oracle::after(board, {greedy_player(Flood(board))})), par);
  }
  EXPECT_EQ(ladder().back().lines, 1);
}

}  // namespace
}  // namespace gridbox::spill
