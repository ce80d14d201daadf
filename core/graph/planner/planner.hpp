#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graph/level/level.hpp"

/// The planner searches for the cheapest network that wins a level (see `docs/planner.md`).
namespace gridbox::graph::planner {

/// A temporary path from the Command Node. It pays for a struct that the finished network could not
/// pay for, such as a farm on a distant island.
struct TemporaryFundingPath {
  StructKind piece = StructKind::Farm;
  Tile pays_for;
  Subgraph line;
};

/// A winning network, and the steps to build it.
struct Plan {
  Subgraph network;
  /// Each of these is built and removed again before the next one.
  std::vector<TemporaryFundingPath> scaffolding = {};
  std::string script = {};
  int cost = 0;
};

struct PlannerResult {
  std::optional<Plan> plan;
  /// No winning network costs less than this. It is empty if the level is proven to be unwinnable.
  std::optional<int> lower_bound;

  [[nodiscard]] bool is_optimal() const { return plan && plan->cost == lower_bound; }
  [[nodiscard]] bool is_impossible() const { return !lower_bound; }
};

struct PlannerOptions {
  /// The limit on the number of rounds, each of about 10 ms. Without `should_stop`, the same
  /// options give the same result on every platform.
  int rounds = 100;
  std::function<bool()> should_stop = nullptr;

  /// The search stops as soon as it has a network that costs at most this, even if it is not proven
  /// optimal.
  int enough = 0;

  /// Among equally cheap networks, the search prefers the one that is most similar to this one.
  Subgraph reference = {};

  /// An optional filter. Networks that it rejects are ignored, both for the plan and for the lower
  /// bound. If it accepts a network, it must also accept every part of that network.
  std::function<bool(const Subgraph&)> allows = nullptr;

  /// The number of tasks in each round, which is raised to two if it is lower. `run_tasks` may run
  /// them in parallel.
  int threads = 1;
  std::function<void(int count, const std::function<void(int)>& task)> run_tasks = nullptr;
};

[[nodiscard]] PlannerResult solve(const Level::Puzzle& puzzle, const PlannerOptions& options = {});

}  // namespace gridbox::graph::planner
