#pragma once

#include <cstdint>

#include "graph/frontier/frontier.hpp"

/// Simulated players of Frontier. They act as a person does who pauses to build.
namespace gridbox::graph {

enum class Player : std::uint8_t {
  Idle,     ///< Builds nothing.
  Greedy,   ///< Joins each dark beacon by a shortest line, and never rebuilds.
  Planner,  ///< Has the planner mend the network whenever a beacon is short.
};

inline constexpr Names<Player, 3> kPlayerNames{{"idle", "greedy", "planner"}};

/// Plays until the run is lost. It fails if the rules refuse one of the player's actions.
[[nodiscard]] Result<Frontier> play_frontier(Player player, std::uint32_t seed);

}  // namespace gridbox::graph
