#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graph/level/level.hpp"

/// Finds a level's cheapest network: see `docs/planner.md`.
namespace gridbox::graph::plan {

/// A line from the Command Node that pays for a struct which the finished network never would.
struct Scaffolding {
  Kind piece = Kind::Farm;
  Tile pays_for;
  Patch line;
};

/// A network that wins, and the way to build it.
struct Plan {
  Patch network;
  std::vector<Scaffolding> scaffolding = {};  ///< Each is built and taken away before the next.
  std::string script = {};
  int cost = 0;
};

struct Verdict {
  std::optional<Plan> plan;
  /// No network wins for less. There is none if no network wins at all.
  std::optional<int> lower_bound;

  [[nodiscard]] bool is_optimal() const { return plan && plan->cost == lower_bound; }
  [[nodiscard]] bool is_impossible() const { return !lower_bound; }
};

struct Options {
  /// The search runs in rounds of about 10 ms. With the same options, and no `should_stop`, the
  /// result is the same on every host.
  int rounds = 100;
  std::function<bool()> should_stop = nullptr;

  /// A network that costs no more than this ends the search, proved or not.
  int enough = 0;

  /// Of the cheapest networks that it finds, it chooses the one that is most like this.
  Patch model = {};

  /// If given, only the networks that it accepts count, for the plan and for the bound. It must
  /// accept every part of a network that it accepts.
  std::function<bool(const Patch&)> allows = nullptr;

  /// Each round is this many tasks, but at least two, which `run_tasks` may run at the same time.
  int threads = 1;
  std::function<void(int count, const std::function<void(int)>& task)> run_tasks = nullptr;
};

[[nodiscard]] Verdict solve(const Level::Puzzle& puzzle, const Options& options = {});

}  // namespace gridbox::graph::plan
