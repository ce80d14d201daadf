#pragma once

#include <optional>

#include "graph/frontier/json.hpp"
#include "graph/planner/repair.hpp"

namespace gridbox::graph {

inline constexpr int kRescueRounds = 60;

/// Asks the planner what would have saved the beacon that ended a run.
struct RescueQuestion {
  FrontierRun run;
  Subgraph standing;  ///< The player's network at the end of the run.
};
BOOST_DESCRIBE_STRUCT(RescueQuestion, (), (run, standing))

/// A network that would have kept the lost beacon lit.
struct RescuePlan {
  std::optional<Subgraph> network;  ///< Empty if the planner found none with the player's pieces.
  int dark = 0;  ///< How many beacons were fed before, and would not be fed by this network.
};
BOOST_DESCRIBE_STRUCT(RescuePlan, (), (network, dark))

/// Describes a run's current state for the planner.
[[nodiscard]] inline planner::RepairProblem repair_problem(const FrontierRun& run,
                                                           const World& world) {
  return {.puzzle = run.puzzle(),
          .piece_limits = run.supplies.rules({}).piece_limits.value_or(PieceCounts{}),
          .standing = world.snapshot(),
          .priority_beacon = run.lost_beacon()};
}

[[nodiscard]] inline RescuePlan find_rescue(const RescueQuestion& question) {
  const FrontierRun& run = question.run;
  const std::optional<int> lost = run.lost_beacon();
  const Result<World> world = World::restore(run.tick, question.standing, run.empty_world());
  if (!lost || !world) return {};

  // The planner's network counts only if the game's own rules agree that it feeds the beacon.
  Subgraph network = planner::repair_network(repair_problem(run, *world), kRescueRounds);
  const Result<World> repaired = run.world_in({run, network});
  if (!repaired) return {};
  const SteadyState after(*repaired);
  if (!after.is_fed(*repaired, repaired->beacons()[*lost])) return {};

  const SteadyState before(*world);
  RescuePlan rescue{.network = std::move(network)};
  for (std::size_t i = 0; i < world->beacons().size(); ++i) {
    const bool was_fed = before.is_fed(*world, world->beacons()[i]);
    rescue.dark += was_fed && !after.is_fed(*repaired, repaired->beacons()[i]) ? 1 : 0;
  }
  return rescue;
}

}  // namespace gridbox::graph
