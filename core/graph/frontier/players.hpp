#pragma once

#include <cstdint>

#include "graph/frontier/session.hpp"

/// Simulated players of Frontier. They use the same actions as a person, and build while time is
/// paused.
namespace gridbox::graph {

enum class SimulatedPlayer : std::uint8_t {
  Idle,     ///< Builds nothing.
  Greedy,   ///< Adds a cheapest path to each dark beacon, and never changes what it has built.
  Planner,  ///< Has the planner repair the network whenever a beacon gets too little.
};

inline constexpr EnumNames<SimulatedPlayer, 3> kPlayerNames{{"idle", "greedy", "planner"}};

/// Edits the session's network until it is `wanted`. Returns the first refusal, if there is one.
[[nodiscard]] Result<> rebuild(FrontierSession& session, const Subgraph& wanted);

/// Plays one run until it is lost. Returns an error if the rules refuse one of the player's
/// actions.
[[nodiscard]] Result<FrontierRun> play_frontier(SimulatedPlayer player, std::uint32_t seed);

}  // namespace gridbox::graph
