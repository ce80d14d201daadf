#include "graph/planner/generator.hpp"

#include "graph/planner/greedy.hpp"
#include "graph/planner/planner.hpp"

namespace gridbox::graph::planner {
namespace {

// A quick search rejects most random puzzles, so that only a few need the full search.
constexpr int kQuickRounds = 3;
constexpr int kFullRounds = 60;

/// For each difficulty, the lowest and highest cost that a level's best network may have.
constexpr std::array<std::pair<int, int>, kMaxDifficulty> kCostBands{
    {{6, 9}, {10, 14}, {15, 19}, {20, 25}, {26, 34}}};

/// Returns the cost of a puzzle's best network, if that cost suits the difficulty and the greedy
/// strategy does clearly worse.
std::optional<int> cost_if_good(const Level::Puzzle& puzzle, int difficulty) {
  const auto [least, most] = kCostBands[difficulty - 1];
  const std::optional<Plan> quick = solve(puzzle, {.rounds = kQuickRounds}).plan;
  if (!quick || quick->cost < least || quick->cost > most + difficulty) return std::nullopt;

  const CellReachGraph graph(puzzle);
  const std::optional<NetworkDesign> greedy = greedy_design(graph, YieldModel(graph));
  if (greedy && greedy->cost() < quick->cost + 2) return std::nullopt;

  const std::optional<Plan> best = solve(puzzle, {.rounds = kFullRounds}).plan;
  if (!best || best->cost < least || best->cost > most) return std::nullopt;
  if (difficulty == 1 && !best->scaffolding.empty()) return std::nullopt;
  return best->cost;
}

Random puzzle_source(std::uint32_t seed, int difficulty) {
  return Random((std::uint64_t{seed} * kMaxDifficulty) + difficulty);
}

}  // namespace

PuzzleChoice choose_puzzle(std::uint32_t seed, int difficulty) {
  Random random = puzzle_source(seed, difficulty);
  for (int index = 0;; ++index) {
    if (const std::optional<int> cost =
            cost_if_good(random_puzzle(random, difficulty), difficulty)) {
      return {.index = index, .cost = *cost};
    }
  }
}

Level chosen_level(std::uint32_t seed, int difficulty, PuzzleChoice choice) {
  Level level{.name = "Level " + std::to_string(difficulty) + "-" + std::to_string(seed),
              .puzzle = {},
              .stars = Level::StarCosts::for_best(choice.cost)};
  Random random = puzzle_source(seed, difficulty);
  for (int index = 0; index <= choice.index; ++index) {
    level.puzzle = random_puzzle(random, difficulty);
  }
  return level;
}

}  // namespace gridbox::graph::planner
