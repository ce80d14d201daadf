#pragma once

#include <optional>

#include "graph/level/level.hpp"

/// Improves an existing network in Frontier. Pieces are limited and there is no time for
/// scaffolding, so the network itself must pay for each new struct.
namespace gridbox::graph::planner {

struct RepairProblem {
  Level::Puzzle puzzle;
  PieceCounts piece_limits{};
  Subgraph standing;  ///< The existing network. Its balances show which structs are built.
  /// If set, the aim is only to light this beacon while keeping the lit ones lit.
  std::optional<int> priority_beacon = std::nullopt;
};

/// Searches for the network that feeds the most beacons with the least change, for at most `rounds`
/// rounds.
[[nodiscard]] Subgraph repair_network(const RepairProblem& problem, int rounds);

/// Greedily adds a cheapest path to each dark beacon, from an existing struct or a new farm. It
/// never moves or removes anything.
[[nodiscard]] Subgraph extend_network(const RepairProblem& problem);

}  // namespace gridbox::graph::planner
