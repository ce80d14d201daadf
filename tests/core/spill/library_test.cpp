#include <gtest/gtest.h>

#include <stdexcept>

#include "gridbox/solver.hpp"

namespace gridbox::solver {
namespace {

TEST(SolverLibrary, AnswersInTheBoardsOwnColoursFromAnyStart) {
  EXPECT_EQ(solve({3, 1, {-5, 900, 0}}).moves, (std::vector{900, 0}));
  EXPECT_EQ(solve({3, 1, {-5, 900, 0}, Start::TopRight}).moves, (std::vector{900, -5}));
  EXPECT_EQ(solve_from({4, 1, {7, 8, 7, 9}}, 0, 1).moves, (std::vector{7, 9}));
  EXPECT_THROW(static_cast<void>(solve_from({4, 1, {7, 8, 7, 9}}, 1, 0)), std::invalid_argument);
}

TEST(SolverLibrary, StopsAtItsTimeLimitWithASolution) {
  Board board{100, 100, std::vector<int>(10'000)};
  for (int cell = 0; cell < 10'000; ++cell) board.cells[cell] = (cell * cell / 7) % 6;
  const Solution solution = solve(board, {std::chrono::seconds(0)});
  EXPECT_FALSE(solution.optimal());
  EXPECT_GT(solution.moves.size(), solution.lower_bound);
}

TEST(SolverLibrary, RefusesWhatIsNotABoard) {
  Board colorful{65, 1, std::vector<int>(65)};
  for (int cell = 0; cell < 65; ++cell) colorful.cells[cell] = cell;
  for (const Board& board :
       {Board{}, Board{2, 2, {1, 2, 3}}, Board{101, 1, std::vector<int>(101)}, colorful}) {
    EXPECT_THROW(static_cast<void>(solve(board)), std::invalid_argument);
  }
}

}  // namespace
}  // namespace gridbox::solver
