#include <gtest/gtest.h>

#include "spill/deal.hpp"
#include "spill/oracle.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {
namespace {

using oracle::random_board;

void expect_bracket(const Board& board, const Solution& solution, int shortest) {
  EXPECT_TRUE(oracle::is_solved(oracle::after(board, solution.moves)));
  EXPECT_LE(solution.lower_bound, shortest);
  EXPECT_GE(solution.length(), shortest);
}

struct Family {
  const char* name;
  int boards;
  int most_width;
  int most_height;
  int most_colors;
};

class AgainstBruteForce : public ::testing::TestWithParam<Family> {};

TEST_P(AgainstBruteForce, FindsAndProvesTheShortestSolution) {
  const Family& family = GetParam();
  Random random(family.boards);
  for (int i = 0; i < family.boards && !HasFailure(); ++i) {
    const int width = 1 + random.below(family.most_width);
    const int height = 1 + random.below(family.most_height);
    const Board board = random_board(random, width, height, 1 + random.below(family.most_colors));
    SCOPED_TRACE(i);
    const int shortest = oracle::shortest_length(board);

    const Solution solution = solve(board);
    expect_bracket(board, solution, shortest);
    EXPECT_TRUE(solution.optimal());
    // With room for one state a layer, nearly every pass overflows, and must not claim a proof.
    expect_bracket(board, solve(board, {.memory_limit = 1}), shortest);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Solver, AgainstBruteForce,
    ::testing::Values(Family{"Tiny", 2000, 4, 4, 5}, Family{"Rectangles", 1000, 6, 5, 4},
                      Family{"OneRow", 400, 24, 1, 6}, Family{"OneColumn", 300, 1, 24, 6},
                      Family{"OneColor", 50, 9, 9, 1}, Family{"ManyColors", 200, 4, 3, 12},
                      Family{"FewColors", 150, 12, 12, 3}),
    [](const auto& family) { return family.param.name; });

TEST(Solver, EveryInstructionSetGivesTheSameMovesAndStopsAtTheSamePoint) {
  Random random(2);
  int unproved = 0;
  for (int i = 0; i < 40; ++i) {
    const Board board = random_board(random, 8 + (i / 3), 14, 3 + (i % 7));
    const auto solve_on = [&board](Simd simd) {
      return solve(board, {.work_limit = 3'000'000, .simd = simd});
    };
    const Solution widest = solve_on(Simd::Widest);
    ASSERT_EQ(solve_on(Simd::Baseline), widest) << i;
    ASSERT_EQ(solve_on(Simd::Portable), widest) << i;
    unproved += widest.optimal() ? 0 : 1;
  }
  EXPECT_GT(unproved, 0);
  EXPECT_LT(unproved, 40);
}

// Boards too large for brute force, where layers are wide enough to use the sieve's probes.
TEST(Solver, AMirroredBoardHasTheSameLength) {
  for (std::uint32_t seed = 0; seed < 25; ++seed) {
    const Board board = deal({.width = 14, .height = 14, .colors = 7}, seed);
    Board turned = board;
    std::ranges::reverse(turned.cells);
    turned.start = Start::BottomRight;
    const Solution solution = solve(turned);
    ASSERT_TRUE(solution.optimal());
    ASSERT_EQ(solution.length(), solve(board).length()) << seed;
  }
}

TEST(Solver, AnyLimitLeavesASolutionAndATrueLowerBound) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const Board board = deal({.width = 14, .height = 14, .colors = 7}, seed);
    const int shortest = solve(board).length();
    for (int scale = 1; scale < 1000; scale *= 3) {
      SCOPED_TRACE(scale);
      int asked = 0;
      expect_bracket(board, solve(board, {.should_stop = [&] { return ++asked >= scale; }}),
                     shortest);
      expect_bracket(board, solve(board, {.work_limit = std::uint64_t{5000} * scale}), shortest);
      expect_bracket(board, solve(board, {.memory_limit = std::size_t{300} * scale}), shortest);
    }
  }
}

TEST(Solver, TakesTheLargestBoard) {
  Random random(3);
  const Board board = random_board(random, kMaxSide, kMaxSide, kMaxColors);
  const Solution solution = solve(board, {.work_limit = 5'000'000});
  EXPECT_TRUE(oracle::is_solved(oracle::after(board, solution.moves)));
  EXPECT_FALSE(solution.optimal());
  EXPECT_GT(solution.lower_bound, kMaxColors);
}

TEST(Solver, ProvesACheckerboardOfTenThousandRegions) {
  Board board{.width = kMaxSide, .height = kMaxSide, .cells = {}};
  for (int cell = 0; cell < board.size(); ++cell) {
    board.cells.push_back(static_cast<Color>((cell + (cell / kMaxSide)) % 2));
  }
  EXPECT_EQ(solve(board).lower_bound, 198);
}

}  // namespace
}  // namespace gridbox::spill
