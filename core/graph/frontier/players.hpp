#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/frontier/session.hpp"

/// Simulated players of Frontier. They use the same actions as a person.
namespace gridbox::graph {

enum class SimulatedPlayer : std::uint8_t {
  Idle,     ///< Builds nothing.
  Greedy,   ///< Adds a cheapest path to each dark beacon, and never changes what it has built.
  Planner,  ///< Has the planner repair the network whenever a beacon gets too little, or soon will.
};

inline constexpr EnumNames<SimulatedPlayer, 3> kPlayerNames{{"idle", "greedy", "planner"}};

/// A simulated player's choice at one milestone.
struct GrantChoice {
  Grant taken;
  Grant declined;
  int pieces_before = 0;  ///< How many pieces of the grant's kind the player already had.
  /// Whether more than that ever stood at once. An upgrade always counts as used.
  bool is_used = false;
};

/// What a simulated player did in one run.
struct RunStatistics {
  /// The ticks on which the player began to change the network. A change is one or more edits.
  std::vector<std::int64_t> changes = {};
  /// The tick of the first change that removed or moved a struct.
  std::optional<std::int64_t> first_rebuild = std::nullopt;
  std::vector<GrantChoice> grants = {};
};

/// A run that a simulated player has played to its end.
struct SimulatedRun : RunStatistics {
  FrontierSession session;
};

/// Returns the edits that turn a world's network into `wanted`.
[[nodiscard]] std::vector<Action> edits_towards(const World& world, const Subgraph& wanted);

/// Plays one run until it is lost. Each edit takes `seconds_per_edit` of the game's time; with 0,
/// the player builds while time is paused. Returns an error if the rules refuse an action.
[[nodiscard]] Result<SimulatedRun> play_frontier(SimulatedPlayer player, std::uint32_t seed,
                                                 int seconds_per_edit = 0);

}  // namespace gridbox::graph
