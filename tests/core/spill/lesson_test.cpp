#include <gmock/gmock.h>

#include <cstring>
#include <map>

#include "hosted.hpp"
#include "spill/app/puzzle_trainer.hpp"
#include "spill/oracle.hpp"
#include "spill/puzzles/rating.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill::puzzles {
namespace {

using testing::must;

/// The squares in the flood, found by painting it a colour of its own.
std::vector<bool> flooded(const Board& board) {
  std::vector<bool> owned;
  for (const Color cell : oracle::after(board, {kMaxColors - 1}).cells) {
    owned.push_back(cell == kMaxColors - 1);
  }
  return owned;
}

/// For each square, the rounds until it is flooded if each round takes all that the flood touches.
std::vector<int> rounds_to_each(Board board) {
  std::vector<int> rounds(board.size());
  for (board = oracle::after(board, {kMaxColors - 2}); !oracle::is_solved(board);) {
    const Board before = board;
    for (int cell = 0; cell < board.size(); ++cell) {
      rounds[cell] += before.cells[cell] == kMaxColors - 2 ? 0 : 1;
    }
    for (Color color = 0; color < kMaxDealColors; ++color) {
      const std::vector<bool> owned = flooded(oracle::after(before, {color}));
      for (int cell = 0; cell < board.size(); ++cell) {
        board.cells[cell] = owned[cell] ? kMaxColors - 2 : board.cells[cell];
      }
    }
  }
  return rounds;
}

/// What the page will say, checked by the plain rules.
bool is_true(const MistakeExplanation& lesson, const Board& board,
             const MoveComparison& comparison) {
  const Board better = oracle::after(board, {comparison.best[0]});
  const Board worse = oracle::after(board, {comparison.played[0]});
  const auto owned = [](const Board& position) {
    return std::ranges::count(flooded(position), true);
  };
  const auto finishes = [&](const Board& position) {
    const Board after = oracle::after(position, {lesson.color});
    return std::ranges::count(after.cells, lesson.color) == owned(after);
  };
  const auto all_squares = [&](auto holds) {
    return !lesson.squares.empty() && std::ranges::all_of(lesson.squares, holds);
  };
  const auto is_sooner = [&](int cell) {
    return rounds_to_each(better)[cell] < rounds_to_each(worse)[cell];
  };
  switch (lesson.idea) {
    case MistakeReason::Idle:
      return owned(worse) == owned(board);
    case MistakeReason::Finish:
      return lesson.color == comparison.best[0] && finishes(board);
    case MistakeReason::Far:
      return all_squares(is_sooner) &&
             rounds_to_each(worse)[lesson.squares[0]] == std::ranges::max(rounds_to_each(worse));
    case MistakeReason::Middle:
      return all_squares(is_sooner) && lesson.squares[0] == board.cell_at(StartPosition::Center);
    case MistakeReason::SetUp:
      return finishes(better) && !finishes(worse);
    case MistakeReason::Wait: {
      const Moves wait(comparison.best.begin(), comparison.best.begin() + lesson.moves);
      return wait.back() == comparison.played[0] && std::ranges::count(wait, wait.back()) == 1 &&
             all_squares([&](int cell) {
               return board.cells[cell] == lesson.color &&
                      flooded(oracle::after(board, wait))[cell] && !flooded(worse)[cell];
             });
    }
    case MistakeReason::Most:
      return owned(better) > owned(worse);
    case MistakeReason::None:
      return true;
  }
  return false;
}

TEST(Lessons, AreTrueAndSeldomTeachGreed) {
  std::map<MistakeReason, int> counts;
  int slips = 0;
  Random random(1);
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const Board board = deal({10, 10, 6}, seed);
    for (Flood flood(board); !flood.complete();) {
      const std::array moves{greedy_player(flood), two_ahead_player(flood),
                             kPlayers[0].choose(flood, random)};
      const Color move = moves[seed % 3];
      if (const MoveComparison comparison = compare_move(flood.snapshot(), move);
          !is_optimal(comparison)) {
        const MistakeExplanation lesson = explain_mistake(flood, comparison);
        ASSERT_TRUE(is_true(lesson, flood.snapshot(), comparison))
            << seed << ": " << static_cast<int>(lesson.idea);
        ++counts[lesson.idea];
        ++slips;
      }
      flood.play(move);
    }
  }
  RecordProperty("ideas", ::testing::PrintToString(counts));
  EXPECT_LT(5 * counts[MistakeReason::Most], slips);
  EXPECT_LT(5 * counts[MistakeReason::None], slips);
  for (const MistakeReason idea : {MistakeReason::Finish, MistakeReason::Far, MistakeReason::Middle,
                                   MistakeReason::SetUp, MistakeReason::Wait}) {
    EXPECT_GT(counts[idea], 0);
  }
}

TEST(Puzzles, GreedLosesAStepAndFewMovesKeepParOnEachTheme) {
  for (const PuzzleTheme theme :
       {PuzzleTheme::Far, PuzzleTheme::Middle, PuzzleTheme::Finish, PuzzleTheme::Wait}) {
    const Puzzle puzzle = generate_puzzle({.seed = 3, .rating = 700, .theme = theme});
    EXPECT_EQ(puzzle.theme, theme);
    ASSERT_EQ(puzzle.par, oracle::shortest_length(puzzle.board));
    const Flood flood(puzzle.board);
    int good = 0;
    for (Color move = 0; move < 6; ++move) {
      if (oracle::shortest_length(oracle::after(puzzle.board, {move})) == puzzle.par) continue;
      ++good;
      EXPECT_LT(flood.gain(move), flood.gain(greedy_player(flood)));
    }
    EXPECT_LE(good, 2);
  }
}

TEST(PuzzleRatings, FollowTheOrderAndStrongerPlayersSolveMore) {
  std::array<int, kPlayers.size()> solved{};
  std::array<int, 2> ratings{};
  Random random(9);
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Puzzle puzzle = generate_puzzle({.seed = seed, .rating = seed % 2 == 0 ? 900 : 1700});
    ratings[seed % 2] += puzzle.rating;
    for (std::size_t i = 0; i < kPlayers.size(); ++i) {
      solved[i] +=
          is_optimal(compare_move(puzzle.board, kPlayers[i].choose(Flood(puzzle.board), random)))
              ? 1
              : 0;
    }
  }
  EXPECT_NEAR(ratings[0] / 20.0, 900, 150);
  EXPECT_NEAR(ratings[1] / 20.0, 1700, 150);
  EXPECT_LT(solved[0], solved[2]);
  EXPECT_LT(solved[2], solved[4]);
}

class Practising : public ::testing::Test {
protected:
  void SetUp() override { send(NextPuzzle{}); }

  void send(const auto& request) {
    must(trainer.handle(request));
    if (const auto order = trainer.handle(host::GetView{}).question) {
      must(trainer.handle(Answer{{*order}, trainer.handle(ComputeAnswer{*order})}));
    }
    ASSERT_EQ(must(testing::loaded<PuzzleTrainer>(testing::saved(trainer))).state(), training);
  }

  [[nodiscard]] PuzzleAttempt now() const { return must(training.now); }

  void play_best() {
    const Board board = now().puzzle.board;
    for (const Color move : solve(board).moves) {
      if (!now().is_solved()) send(action::Pick{move});
    }
  }

  host::Host<PuzzleTrainer> trainer = testing::started<PuzzleTrainer>();
  const TrainerState& training = trainer.state();
};

TEST_F(Practising, OnlyTheFirstResultMovesTheRating) {
  play_best();
  const int after_win = training.rating;
  EXPECT_GT(after_win, 1000);

  send(NextPuzzle{});
  const Board board = now().puzzle.board;
  send(action::Pick{greedy_player(Flood(board))});
  const int after_slip = training.rating;
  EXPECT_LT(after_slip, after_win);
  EXPECT_TRUE(must(trainer.handle(host::GetView{}).puzzle).lesson);
  send(UndoWrongMove{});
  play_best();
  EXPECT_EQ(training.rating, after_slip);

  send(NextPuzzle{});
  send(action::AskHint{});
  play_best();
  EXPECT_LT(training.rating, after_slip);
  EXPECT_EQ(std::pair(training.log.totals_of(0).won, training.tried), std::pair(1L, 3L));
}

TEST_F(Practising, PractisingAThemeNeverCostsRating) {
  send(action::Pick{solve(now().puzzle.board).moves.front()});
  const PuzzleAttempt begun = now();
  send(PractiseTheme{{PuzzleTheme::Wait}});
  EXPECT_EQ(now(), begun);
  play_best();
  send(PractiseTheme{{PuzzleTheme::Far}});
  EXPECT_EQ(now().puzzle.theme, PuzzleTheme::Far);
  EXPECT_EQ(training.log.totals_of(0).won, training.tried);
}

TEST_F(Practising, ReplayingTheLogGivesTheRating) {
  for (int i = 0; i < 3; ++i) {
    if (i == 1) send(action::AskHint{});
    play_best();
    send(NextPuzzle{});
  }
  EXPECT_EQ(replay_ratings({}, training.log.games).back(), (PlayerRating{3, training.rating}));
}

TEST_F(Practising, ASlipComesBackUntilItIsSolved) {
  const Board slip = deal({5, 5, 4}, 2356);
  std::string own;
  for (int i = 0; i < 9; ++i) {
    send(AddMistakes{{slip}});
    own += now().puzzle.board == slip ? 'x' : '.';
    if (i == 1) send(action::AskHint{});
    play_best();
    send(NextPuzzle{});
  }
  EXPECT_EQ(own, ".x..x....");
}

TEST_F(Practising, ASkippedMistakeComesBackAndPracticeLeavesTheRatingAlone) {
  send(AddMistakes{{deal({9, 9, 5}, 1)}});
  std::string own;
  for (int i = 0; i < 5; ++i) {
    const int rating = training.rating;
    own += now().puzzle.is_own ? 'x' : '.';
    if (i != 1) play_best();
    EXPECT_EQ(training.rating == rating, now().puzzle.is_own);
    if (i < 4) send(NextPuzzle{});
  }
  EXPECT_EQ(own, ".x..x");
  EXPECT_EQ(now().moves.size(), 3);
  const std::string data = trainer.handle(host::GetView{}).data;
  std::vector<CellDisplay> shown(data.size() / sizeof(CellDisplay));
  std::memcpy(shown.data(), data.data(), data.size());
  EXPECT_THAT(shown, ::testing::Each(::testing::Field(&CellDisplay::depth, ::testing::Ge(0))));
}

TEST_F(Practising, SkippingOrChangingTheThemeAfterAMoveCostsNothing) {
  for (const PuzzleTheme theme : {PuzzleTheme::Any, PuzzleTheme::Far}) {
    send(action::Pick{solve(now().puzzle.board).moves.front()});
    send(NextPuzzle{theme});
  }
  EXPECT_EQ(static_cast<const PlayerRating&>(training), PlayerRating{});
}

TEST_F(Practising, AFirstPuzzleIsSmallAndIsSolvedOnlyWhenItIsFlooded) {
  EXPECT_LE(now().puzzle.board.width, 6);
  play_best();
  const PuzzleAttempt solved = now();
  EXPECT_TRUE(Flood(solved.puzzle.board, solved.moves).complete());
}

TEST(PuzzleRatings, AreWithin200PointsOfAnyPlayer) {
  std::uint32_t seed = 0;
  for (int rating = kLowestRating; rating <= kHighestEarnedRating; rating += 300) {
    const PuzzleTheme theme = ++seed % 2 == 0 ? PuzzleTheme::Any : PuzzleTheme::Far;
    EXPECT_NEAR(generate_puzzle({.seed = seed, .rating = rating, .theme = theme}).rating, rating,
                200);
  }
  EXPECT_EQ((PlayerRating{50, 2495}.after(2370, true).rating), kHighestEarnedRating);
}

}  // namespace
}  // namespace gridbox::spill::puzzles
