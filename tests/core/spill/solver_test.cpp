#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "spill/oracle.hpp"
#include "spill/rules/deal.hpp"
#include "spill/rules/flood.hpp"
#include "spill/solver/bit_matrix.hpp"
#include "spill/solver/bitboard_flood.hpp"
#include "spill/solver/dominance_filter.hpp"
#include "spill/solver/expansion_cache.hpp"
#include "spill/solver/layer_builder.hpp"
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
    Board board = random_board(random, width, height, 1 + random.below(family.most_colors));
    if (i % 4 == 0) board.set_start(i % board.size());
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
                      Family{"FewColors", 150, 12, 12, 3}, Family{"Wider", 60, 8, 7, 6}),
    [](const auto& family) { return family.param.name; });

TEST(Solver, EveryInstructionSetGivesTheSameMovesAndStopsAtTheSamePoint) {
  Random random(2);
  int unproved = 0;
  for (int i = 0; i < 40; ++i) {
    const Board board = random_board(random, 8 + (i / 3), 14, 3 + (i % 7));
    const auto solve_on = [&board](Simd simd) {
      return solve(board, {.work_limit = 1'000'000, .simd = simd});
    };
    const Solution widest = solve_on(Simd::Widest);
    ASSERT_EQ(solve_on(Simd::Avx2), widest) << i;
    ASSERT_EQ(solve_on(Simd::Baseline), widest) << i;
    ASSERT_EQ(solve_on(Simd::Portable), widest) << i;
    unproved += widest.optimal() ? 0 : 1;
  }
  EXPECT_GT(unproved, 0);
  EXPECT_LT(unproved, 40);
}

// Boards too large for brute force, where beam searches run and layers span several blocks.
TEST(Solver, AMirroredBoardHasTheSameLength) {
  for (std::uint32_t seed = 0; seed < 25; ++seed) {
    const Board board = deal({.width = 14, .height = 14, .colors = 7}, seed);
    Board turned = board;
    std::ranges::reverse(turned.cells);
    turned.start = StartPosition::BottomRight;
    const Solution solution = solve(turned);
    ASSERT_TRUE(solution.optimal());
    ASSERT_EQ(solution.length(), solve(board).length()) << seed;
  }
}

TEST(Solver, ASecondThreadChangesNoMove) {
  int shared = 0;
  const ThreadPoolRef two{.most = 2, .run = [&shared](const ThreadPoolRef::Job& job) {
                            ++shared;
                            const std::jthread helper(job, 1);
                            job(0);
                          }};
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    const Board board = deal({.width = 20, .height = 20, .colors = 6}, seed);
    ASSERT_EQ(solve(board, {.threads = two}), solve(board)) << seed;
  }
  EXPECT_GT(shared, 0);
}

TEST(BitMatrix, TransposesAnyNumberOfRowsAndBack) {
  using L = solver::LaneMask<solver::Word>;
  using Square = std::array<L, solver::kWordBits>;
  Random random(7);
  for (int rows = 1; rows <= solver::kWordBits; ++rows) {
    // The rows that are not in use hold noise, which must not reach the others.
    Square states;
    for (L& state : states) state.bits = random.next();
    Square slices = states;
    solver::BitMatrix<L>::to_slices(slices.data(), rows);
    Square restored;
    solver::BitMatrix<L>::to_rows(slices.data(), restored.data(), rows);
    for (int row = 0; row < rows; ++row) {
      ASSERT_EQ(restored[row].bits, states[row].bits) << rows;
      for (int bit = 0; bit < solver::kWordBits; ++bit) {
        ASSERT_EQ((slices[bit].bits >> row) & 1U, (states[row].bits >> bit) & 1U) << rows;
      }
    }
  }
}

TEST(BitboardFlood, AgreesWithTheRulesAfterEveryMove) {
  Random random(8);
  // From 63 cells on, a step of one row moves a bit by a whole word or more.
  for (const int width : {1, 2, 7, 31, 62, 63, 64, kMaxSide}) {
    for (const int colors : {1, 2, 5, kMaxColors}) {
      Board board = random_board(random, width, 1 + random.below(6), colors);
      board.set_start(random.below(board.size()));
      Flood rules(board);
      solver::BitboardFlood bitboard(board);
      while (!rules.complete()) {
        int colors_left = 0;
        for (Color color = 0; color < kMaxColors; ++color) {
          colors_left += rules.remaining(color) > 0 ? 1 : 0;
        }
        ASSERT_EQ(bitboard.colors_left(), colors_left) << width;
        ASSERT_EQ(bitboard.finishable_color(), rules.finishable_color()) << width;
        const Color move = board.cells[random.below(board.size())];
        rules.play(move);
        bitboard.play(move);
      }
      EXPECT_EQ(bitboard.colors_left(), 0) << width;
    }
  }
}

TEST(RegionGraph, JoinsTheArmsOfAPatchThatMeetOnlyInItsLastRow) {
  const solver::RegionGraph graph(Board{.width = 5,
                                        .height = 3,
                                        .cells = {0, 1, 0, 2, 0,  //
                                                  0, 1, 0, 1, 0,  //
                                                  0, 0, 0, 0, 0}});
  const auto neighbors_of = [&graph](int region) {
    return std::set(graph.quads()[region].begin(), graph.quads()[region].end());
  };
  ASSERT_EQ(graph.size(), 4);
  EXPECT_EQ(neighbors_of(0), (std::set<solver::Region>{1, 2, 3}));
  EXPECT_EQ(neighbors_of(1), (std::set<solver::Region>{0}));
  EXPECT_EQ(neighbors_of(2), (std::set<solver::Region>{0, 3}));
}

/// Returns every child of a layer's states that passes the limits.
solver::SearchLayer children_of(const solver::RegionGraph& graph, const solver::SearchLayer& layer,
                                solver::PruningLimits limits) {
  solver::SearchLayer children(graph.size());
  solver::make_kernel(graph, Simd::Widest)->expand(layer, 0, layer.size(), limits, children);
  return children;
}

std::vector<int> bounds_of(const solver::SearchLayer& layer) {
  std::vector<int> bounds(layer.size());
  for (int index = 0; index < layer.size(); ++index) bounds[index] = layer[index].node().bound;
  return bounds;
}

TEST(ChildGenerator, KnowingTheParentsBoundChangesNoChild) {
  const SolveOptions options;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const solver::RegionGraph graph(deal({.width = 12, .height = 12, .colors = 5}, seed));
    solver::SearchLayer layer = solver::LayerBuilder(graph, options).root();
    for (int depth = 0; depth < 4; ++depth) {
      const int greatest = std::ranges::max(bounds_of(layer));
      for (const int max_bound : {greatest - 1, greatest, greatest + 1}) {
        for (const int steps : {0, 3}) {
          ASSERT_EQ(bounds_of(children_of(graph, layer, {max_bound, steps, greatest})),
                    bounds_of(children_of(graph, layer, {max_bound, steps})))
              << seed;
        }
      }
      layer = children_of(graph, layer, {.max_bound = greatest});
    }
  }
}

TEST(ChildGenerator, ListsNoIdleMoveOnABoardOfManyColors) {
  const SolveOptions options;
  const solver::RegionGraph graph(deal({.width = 12, .height = 12, .colors = 10}, 1));
  solver::SearchLayer layer = solver::LayerBuilder(graph, options).root();
  for (int depth = 0; depth < 5; ++depth) {
    int moves = 0;
    for (int index = 0; index < layer.size(); ++index) {
      moves += std::popcount(layer[index].node().next_moves);
    }
    layer = children_of(graph, layer, {.max_bound = solver::LayerBuilder::kNoBound});
    ASSERT_EQ(layer.size(), moves) << depth;
  }
}

TEST(ExpansionCache, GivesTheSameChildrenAsTheKernelOrNone) {
  const SolveOptions options;
  const solver::RegionGraph graph(deal({.width = 12, .height = 12, .colors = 5}, 1));
  const solver::SearchLayer root = solver::LayerBuilder(graph, options).root();
  const int loose = root[0].node().bound;
  const solver::SearchLayer parents = children_of(graph, root, {.max_bound = loose});
  solver::ExpansionCache cache(graph.size());
  solver::SearchLayer recalled(graph.size());
  EXPECT_FALSE(cache.recall(parents, 0, recalled));

  cache.keep_if_first(parents, loose, children_of(graph, parents, {.max_bound = loose}));
  cache.keep_if_first(root, loose, children_of(graph, root, {.max_bound = loose}));
  EXPECT_FALSE(cache.recall(root, loose, recalled));
  EXPECT_FALSE(cache.recall(parents, loose + 1, recalled));
  for (int max_bound = 0; max_bound <= loose; ++max_bound) {
    ASSERT_TRUE(cache.recall(parents, max_bound, recalled));
    const solver::SearchLayer expected = children_of(graph, parents, {.max_bound = max_bound});
    EXPECT_TRUE(std::ranges::equal(recalled.words(), expected.words())) << max_bound;
  }
}

/// States in which only every ninth region varies, so that many dominate others.
solver::SearchLayer random_layer(Random& random, int regions, int size) {
  solver::SearchLayer layer(regions);
  layer.resize(size);
  for (int index = 0; index < size; ++index) {
    std::uint16_t held = 0;
    for (int region = 0; region < regions; region += 9) {
      if (random.below(2) == 0) continue;
      layer.reach(index)[region / solver::kWordBits] |= solver::Word{1}
                                                        << (region % solver::kWordBits);
      ++held;
    }
    layer.set_node(index, {.next_moves = 0, .parent = 0, .move = 0, .bound = 0, .size = held});
  }
  return layer;
}

TEST(DominanceFilter, KeepsExactlyTheStatesThatNoEarlierOneContains) {
  const solver::RegionGraph graph(deal({.width = 16, .height = 16, .colors = 6}, 1));
  const int words = solver::words_for(graph.size());
  Random random(4);
  // The last is long enough to be clustered.
  for (const int size : {2, 33, solver::kShortList, solver::kShortList + 1, 700, 5000}) {
    const solver::SearchLayer layer = random_layer(random, graph.size(), size);
    std::vector<solver::CandidateState> candidates(size);
    for (int index = 0; index < size; ++index) candidates[index].state = layer[index];
    std::ranges::sort(candidates, std::greater{}, [](auto each) { return each.state.node().size; });

    std::vector<const solver::Word*> expected;
    for (const solver::CandidateState& candidate : candidates) {
      const solver::Word* const reach = candidate.state.reach();
      const auto contains = [&](const solver::Word* other) {
        return std::equal(reach, reach + words, other,
                          [](auto a, auto b) { return (a & ~b) == 0; });
      };
      if (std::ranges::none_of(expected, contains)) expected.push_back(reach);
    }

    for (const Simd simd : {Simd::Widest, Simd::Avx2, Simd::Baseline, Simd::Portable}) {
      const SolveOptions options{.simd = simd};
      solver::TaskRunner runner(graph, options);
      std::vector<solver::CandidateState> kept = candidates;
      solver::DominanceFilter(graph.size(), runner).run(kept);
      std::vector<const solver::Word*> found(kept.size());
      std::ranges::transform(kept, found.begin(), [](auto each) { return each.state.reach(); });
      std::ranges::sort(found);
      std::ranges::sort(expected);
      ASSERT_EQ(found, expected) << size;
    }
  }
}

/// Plays every line of `paid` moves that the cutoff lets through. Returns how many states it kept,
/// and how many lines flooded the board.
std::pair<int, int> count_lines(const Board& board, int paid, int endgame_steps) {
  const solver::RegionGraph graph(board);
  const SolveOptions options;
  solver::LayerBuilder builder(graph, options);
  const std::unique_ptr<solver::SearchKernelInterface> kernel =
      solver::make_kernel(graph, options.simd);
  solver::SearchLayer layer = builder.root();
  int states = 0;
  for (int left = paid - 1; left >= 0 && !layer.empty(); --left) {
    solver::SearchLayer children(graph.size());
    kernel->expand(layer, 0, layer.size(), solver::PruningLimits{left, endgame_steps}, children);
    layer = std::move(children);
    states += layer.size();
  }
  return {states, layer.size()};
}

TEST(EndgamePruner, KeepsEveryLineAsShortAsBruteForceFindsAndDropsOtherStates) {
  Random random(6);
  std::array<int, 5> states{};
  for (int i = 0; i < 80; ++i) {
    const Board board =
        random_board(random, 4 + random.below(5), 4 + random.below(3), 3 + random.below(3));
    const Flood flood(board);
    int paid = oracle::shortest_length(board);
    for (Color color = 0; color < kMaxColors; ++color) paid -= flood.remaining(color) > 0 ? 1 : 0;
    for (int steps = 0; steps < std::ssize(states) && paid > 0; ++steps) {
      const auto [kept, lines] = count_lines(board, paid, steps);
      ASSERT_GT(lines, 0) << i;
      ASSERT_EQ(lines, count_lines(board, paid, 0).second) << i;
      states[steps] += kept;
    }
  }
  EXPECT_LT(states[1], states[0]);
  EXPECT_LT(states[3], states[1]);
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
