#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/level/level.hpp"

/// Measures how hard a level is, by comparing its best network with the obvious ones.
namespace gridbox::graph::planner {

/// What the two obvious strategies spend on a level.
struct BaselineCosts {
  /// The cheapest of several networks that are built one shortest path at a time.
  int shortest_paths = 0;
  /// The cheapest network that a short hill climb finds from any of those. It is never the dearer.
  int local_search = 0;

  /// Returns the highest cost that both strategies exceed by at least 25%.
  [[nodiscard]] int clearly_cheaper() const { return local_search * 4 / 5; }
};

/// Plays both strategies. Returns nothing if shortest paths never win.
[[nodiscard]] std::optional<BaselineCosts> baseline_costs(const Level::Puzzle& puzzle,
                                                          std::uint64_t seed = 0);

/// Returns each kind of piece without which the planner proves, within `rounds`, that no network
/// wins for `cost` or less.
[[nodiscard]] std::vector<StructKind> essential_pieces(const Level::Puzzle& puzzle, int cost,
                                                       int rounds);

}  // namespace gridbox::graph::planner
