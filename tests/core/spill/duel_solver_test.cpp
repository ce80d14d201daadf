#include <gtest/gtest.h>

#include "spill/duel/deal.hpp"
#include "spill/duel/solver.hpp"
#include "spill/duel_oracle.hpp"
#include "support.hpp"

namespace gridbox::spill::duel {
namespace {

constexpr std::size_t kTestMemory = std::size_t{8} << 20U;

SearchResult solve_afresh(const Position& position, const SearchOptions& options = {},
                          std::size_t memory = kTestMemory) {
  return Solver::create(position, memory)->solve(position, options);
}

Position dealt_start(BoardSize size, std::uint32_t seed) {
  return *Position::start(deal(size, seed));
}

/// Returns the best move that takes the most cells, and of those the lowest colour.
Color natural_best_move(oracle::Minimax& minimax, const Position& position) {
  return std::ranges::max(oracle::legal_moves(position), {}, [&](Color move) {
    return std::pair{minimax.lead(oracle::after_move(position, move)) == minimax.lead(position),
                     position.cells_taken_by(move).size()};
  });
}

/// Counts the cases that a solver could get wrong, to show that the random games reach them.
struct HardCases {
  int only_idle_is_best = 0;
  int three_idle_moves = 0;
  int ends_with_unowned_cells = 0;

  void count(const Position& position, Color best, int lead) {
    const auto takes_cells = [&](Color move) { return !position.cells_taken_by(move).empty(); };
    if (!takes_cells(best) && std::ranges::any_of(oracle::legal_moves(position), takes_cells)) {
      ++only_idle_is_best;
    }
    if (position.idle_moves() == 3) ++three_idle_moves;
    if ((position.board().size() + lead) % 2 != 0) ++ends_with_unowned_cells;
  }
};

TEST(DuelSolver, AgreesWithMinimaxThroughoutRandomGames) {
  constexpr std::array<std::pair<int, int>, 7> kShapes{
      {{2, 1}, {9, 1}, {1, 8}, {5, 2}, {3, 3}, {4, 3}, {3, 4}}};
  Random random(1);
  HardCases cases;
  for (int board = 0; board < 70 && !HasFailure(); ++board) {
    SCOPED_TRACE(board);
    const auto [width, height] = kShapes[board % kShapes.size()];
    const Position start = oracle::random_start(random, width, height, 3 + (board % 5));
    oracle::Minimax minimax;
    const auto shared = Solver::create(start, kTestMemory);
    for (int game = 0; game < 10; ++game) {
      for (Position now = start; !now.is_over(); now.play(oracle::random_move(random, now))) {
        const Evaluation expected{
            .move = natural_best_move(minimax, now), .lead = minimax.lead(now), .is_exact = true};
        EXPECT_EQ(shared->solve(now, {}).evaluation, expected);
        EXPECT_EQ(solve_afresh(now, {}, /*memory=*/1).evaluation, expected);
        cases.count(now, *expected.move, expected.lead);
      }
    }
  }
  EXPECT_GT(cases.only_idle_is_best, 20);
  EXPECT_GT(cases.three_idle_moves, 20);
  EXPECT_GT(cases.ends_with_unowned_cells, 20);
}

/// Turns each cell into a square of cells, which multiplies the lead and changes nothing else.
Position magnified(const Position& start, int scale) {
  const Board& small = start.board();
  Board board{.width = small.width * scale, .height = small.height * scale, .cells = {}};
  for (int cell = 0; cell < board.size(); ++cell) {
    const int row = cell / board.width / scale;
    board.cells.push_back(small.cells[(row * small.width) + (cell % board.width / scale)]);
  }
  return *Position::start(board, start.colors(), start.to_move());
}

TEST(DuelSolver, EveryWidthOfBitboardGivesTheSameAnswer) {
  Random random(2);
  for (const int scale : {2, 3, 8, 16, 25}) {
    for (const auto& [width, height] : {std::pair{4, 3}, {3, 4}, {4, 4}}) {
      const Position start = oracle::random_start(random, width, height, 5);
      Evaluation expected = solve_afresh(start).evaluation;
      expected.lead *= scale * scale;
      EXPECT_EQ(solve_afresh(magnified(start, scale)).evaluation, expected) << scale;
    }
  }
}

TEST(DuelSolver, AnyOfSixtyFourColoursCanBeTheBestMove) {
  const Board board{.width = 4, .height = 1, .cells = {0, 63, 63, 1}};
  EXPECT_EQ(solve_afresh(*Position::start(board, kMaxColors)).evaluation,
            (Evaluation{.move = 63, .lead = 2, .is_exact = true}));
}

TEST(DuelSolver, TheLeadHoldsWhileBothSidesPlayItsMoves) {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    Position position = dealt_start(BoardSize::Standard, seed);
    const int lead = solve_afresh(position).evaluation.lead;
    while (!position.is_over()) {
      const Evaluation now = solve_afresh(position).evaluation;
      ASSERT_EQ(now.lead, lead);
      position.play(testing::must(now.move));
    }
    EXPECT_EQ(position.lead(), lead);
  }
}

// The leads come from a plain alpha-beta search. The count changes whenever the search does.
TEST(DuelSolver, VisitsAPinnedNumberOfNodes) {
  std::vector<int> leads;
  std::uint64_t nodes = 0;
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    const SearchResult result = solve_afresh(dealt_start(BoardSize::Standard, seed));
    leads.push_back(result.evaluation.lead);
    nodes += result.nodes;
  }
  EXPECT_EQ(leads, (std::vector{8, 2, 8, 6, 4, 2, 6, 4}));
  EXPECT_EQ(nodes, 499161U);
}

TEST(DuelSolver, AStoppedSearchGivesALegalMoveAndSpoilsNoLaterOne) {
  const Position start = dealt_start(BoardSize::Small, 1);
  const SearchResult whole = solve_afresh(start);
  for (std::uint64_t limit = 0; limit < whole.work * 9 / 10; limit += whole.work / 20) {
    const auto solver = Solver::create(start, kTestMemory);
    const Evaluation stopped = solver->solve(start, {.work_limit = limit}).evaluation;
    EXPECT_FALSE(stopped.is_exact);
    EXPECT_TRUE(start.can_pick(testing::must(stopped.move)));
    EXPECT_EQ(solver->solve(start, {}).evaluation, whole.evaluation);
  }
  EXPECT_FALSE(solve_afresh(start, {.should_stop = [] { return true; }}).evaluation.is_exact);
  EXPECT_FALSE(solve_afresh(start, {.depth = 4}).evaluation.is_exact);
}

TEST(DuelSolver, TheLargestBoardKeepsToItsWorkLimit) {
  constexpr std::uint64_t kLimit = 10'000'000;
  Random random(3);
  for (const int colors : {3, 6, kMaxColors}) {
    const Position start = oracle::random_start(random, kMaxSide, kMaxSide, colors);
    const SearchResult result = solve_afresh(start, {.work_limit = kLimit});
    EXPECT_FALSE(result.evaluation.is_exact);
    EXPECT_TRUE(start.can_pick(testing::must(result.evaluation.move)));
    EXPECT_LT(result.work, 2 * kLimit);
  }
}

}  // namespace
}  // namespace gridbox::spill::duel
