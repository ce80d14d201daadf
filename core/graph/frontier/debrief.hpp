#pragma once

#include <cstddef>
#include <optional>

#include "graph/frontier/frontier.hpp"
#include "graph/plan/mender.hpp"

namespace gridbox::graph {

/// A network in which the lost beacon would have been lit.
struct Rescue {
  std::optional<Patch> network;  ///< None if the planner found none, with the pieces in hand.
  int dark = 0;                  ///< The beacons that were fed, and that it leaves short.
};

[[nodiscard]] plan::Situation situation_in(const Frontier& run, const World& world);

/// The run is a lost one, and `standing` its network.
[[nodiscard]] Rescue find_rescue(const Frontier& run, const Patch& standing);

/// What a player looks at after a loss. None of it is saved.
struct Debrief {
  std::optional<Rescue> rescue = std::nullopt;
  bool shows_rescue = false;
  std::optional<Game> frame = std::nullopt;  ///< Of the time-lapse, while that plays.

  /// With no such frame, the time-lapse ends.
  void show_frame(const Frontier& run, std::optional<std::size_t> index);
};

}  // namespace gridbox::graph
