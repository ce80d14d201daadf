#include <gtest/gtest.h>

#include <set>

#include "common/hash.hpp"
#include "duel_match.hpp"
#include "spill/duel/coach.hpp"
#include "spill/duel_oracle.hpp"

namespace gridbox::spill::duel {
namespace {

using simulated::fair_start;

constexpr std::array kAllStrengths{Strength::Beginner, Strength::Easy, Strength::Medium,
                                   Strength::Hard, Strength::Perfect};

TEST(DuelDeal, NoNeighboursOrStartingCornersAreAlike) {
  for (const BoardSize size : kSizeNames.values()) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
      const Board board = deal(size, seed);
      EXPECT_TRUE(Position::start(board));
      for (int cell = 0; cell < board.size(); ++cell) {
        board.for_each_neighbor(cell,
                                [&](int next) { EXPECT_NE(board.cells[cell], board.cells[next]); });
      }
    }
  }
}

TEST(DuelDeal, ASeedAlwaysGivesTheSameBoard) {
  EXPECT_EQ(to_digits(deal(BoardSize::Small, 1).cells), "510532304345520403231512402325");
  EXPECT_EQ(hash_range(deal(BoardSize::Standard, 2).cells), 233702561U);
  EXPECT_EQ(hash_range(deal(BoardSize::Large, UINT32_MAX).cells), 1303906331U);
}

TEST(DuelDeal, EachSizeHasItsStatedNumberOfFairSeeds) {
  for (const auto& [size, count] : {std::pair{BoardSize::Small, 1000U},
                                    {BoardSize::Standard, 1000U},
                                    {BoardSize::Large, 100U}}) {
    std::set<std::uint32_t> seeds;
    for (std::uint32_t i = 0; i < count; ++i) seeds.insert(fair_seed(size, i));
    EXPECT_EQ(seeds.size(), count);
    EXPECT_EQ(fair_seed(size, count), fair_seed(size, 0));
    EXPECT_TRUE(seeds.contains(fair_seed(size, UINT32_MAX)));
  }
}

TEST(DuelDeal, FairSmallAndStandardBoardsAreProvedDraws) {
  for (const auto& [size, step] : {std::pair{BoardSize::Small, 10}, {BoardSize::Standard, 100}}) {
    for (int index = 999; index >= 0; index -= step) {
      const Evaluation result = evaluate(fair_start(size, index));
      EXPECT_TRUE(result.is_exact && result.lead == 0) << index;
    }
  }
}

TEST(DuelDeal, AFairLargeBoardLooksEvenButIsNotProved) {
  const Evaluation result = evaluate(fair_start(BoardSize::Large, 99));
  EXPECT_EQ(result.lead, 0);
  EXPECT_FALSE(result.is_exact);
}

TEST(DuelCoach, AGameIsEvaluatedAsEachOfItsPositionsWouldBe) {
  Random random(4);
  for (int game = 0; game < 10; ++game) {
    const Position start = fair_start(BoardSize::Small, game);
    Position position = start;
    Moves moves;
    std::vector<Evaluation> expected{evaluate(start)};
    while (!position.is_over()) {
      moves.push_back(oracle::random_move(random, position));
      position.play(moves.back());
      expected.push_back(evaluate(position));
    }
    EXPECT_EQ(evaluate_game(start, moves), expected);
    EXPECT_EQ(expected.back(), (Evaluation{.lead = position.lead(), .is_exact = true}));
  }
}

TEST(DuelCoach, PlayingOutReachesTheEvaluatedLead) {
  Random random(5);
  for (int game = 0; game < 20; ++game) {
    const Position start = oracle::random_start(random, 7, 6, 6);
    const Position end = play_out(start);
    EXPECT_TRUE(end.is_over());
    EXPECT_EQ(end.lead(), evaluate(start).lead);
  }
}

TEST(DuelCoach, TheLargeBoardBecomesExactBeforeTheEnd) {
  Position position = fair_start(BoardSize::Large, 0);
  for (int move = 0; move < 24; ++move) position.play(choose_move(position, Strength::Hard, 0));
  EXPECT_FALSE(position.is_over());
  EXPECT_TRUE(evaluate(position).is_exact);
}

TEST(DuelOpponents, EveryStrengthPlaysLegallyOnAnyBoard) {
  Random random(6);
  for (int game = 0; game < 50; ++game) {
    Position position =
        oracle::random_start(random, 2 + random.below(5), 1 + random.below(5), 3 + random.below(6));
    while (!position.is_over()) {
      const Color move = choose_move(position, kAllStrengths[game % kAllStrengths.size()],
                                     static_cast<std::uint32_t>(random.next()));
      ASSERT_TRUE(position.can_pick(move));
      position.play(move);
    }
  }
}

TEST(DuelOpponents, TheSeedChoosesOnlyBetweenEqualMoves) {
  // The first player can take a 2 or a 3, and the board is the same either way round.
  const Board board{.width = 3, .height = 3, .cells = {4, 2, 1, 2, 5, 3, 0, 3, 4}};
  for (const Strength strength : kAllStrengths) {
    std::set<Color> moves;
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      moves.insert(choose_move(*Position::start(board), strength, seed));
    }
    EXPECT_EQ(moves, (std::set<Color>{2, 3})) << static_cast<int>(strength);
  }
}

TEST(DuelOpponents, EachStrengthTakesMostPointsFromTheOneBelow) {
  for (std::size_t level = 1; level < kAllStrengths.size(); ++level) {
    const int boards = kAllStrengths[level] == Strength::Perfect ? 6 : 50;
    const simulated::MatchScore score = simulated::play_match(
        kAllStrengths[level], kAllStrengths[level - 1], BoardSize::Standard, boards);
    EXPECT_GE(score.share(), 0.65) << level;
  }
}

TEST(DuelOpponents, PerfectNeverLosesOnAFairBoard) {
  EXPECT_EQ(simulated::play_match(Strength::Perfect, Strength::Hard, BoardSize::Small, 30).losses,
            0);
}

}  // namespace
}  // namespace gridbox::spill::duel
