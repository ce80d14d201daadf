#include "graph/plan/generator.hpp"

#include <algorithm>

#include "graph/plan/landscape.hpp"
#include "graph/plan/planner.hpp"
#include "graph/plan/shortest_paths.hpp"

namespace gridbox::graph::plan {
namespace {

// A glance weeds out most puzzles, so that only a few get the full search.
constexpr int kRoundsToGlance = 3;
constexpr int kRoundsToSettle = 60;

/// The costs that a level's best network may have, by difficulty.
constexpr std::array<std::pair<int, int>, kHardest> kCostBands{
    {{6, 9}, {10, 14}, {15, 19}, {20, 25}, {26, 34}}};

/// The cost of the best network, if the puzzle suits the difficulty and needs an idea.
std::optional<int> cost_if_good(const Level::Puzzle& puzzle, int difficulty) {
  const auto [least, most] = kCostBands[difficulty - 1];
  const std::optional<Plan> glanced = solve(puzzle, {.rounds = kRoundsToGlance}).plan;
  if (!glanced || glanced->cost < least || glanced->cost > most + difficulty) return std::nullopt;

  const Field field(puzzle);
  const std::optional<Design> plain = shortest_paths(field, Harvest(field));
  if (plain && plain->cost() < glanced->cost + 2) return std::nullopt;

  const std::optional<Plan> best = solve(puzzle, {.rounds = kRoundsToSettle}).plan;
  if (!best || best->cost < least || best->cost > most) return std::nullopt;
  if (difficulty == 1 && !best->scaffolding.empty()) return std::nullopt;
  return best->cost;
}

}  // namespace

Level generate(std::uint32_t seed, int difficulty) {
  for (Random random((std::uint64_t{seed} * kHardest) + difficulty);;) {
    Level::Puzzle puzzle = any_puzzle(random, difficulty);
    if (const std::optional<int> cost = cost_if_good(puzzle, difficulty)) {
      return {.name = "Level " + std::to_string(difficulty) + "-" + std::to_string(seed),
              .idea = "Light every beacon, for as little as you can.",
              .puzzle = std::move(puzzle),
              .stars = Level::Stars::for_best(*cost)};
    }
  }
}

}  // namespace gridbox::graph::plan
