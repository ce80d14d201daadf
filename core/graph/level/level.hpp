#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "graph/simulation/simulation.hpp"

namespace gridbox::graph {

inline constexpr int kMaxMapSide = 48;
inline constexpr int kMaxBeacons = 26;
inline constexpr int kMaxCost = 9999;

/// A rate in tenths of a unit per second. Levels give all rates in this form.
using TenthsPerSecond = int;
inline constexpr TenthsPerSecond kMaxCommandOutput = 100;
inline constexpr TenthsPerSecond kMaxBurn = 10 * spec_of(StructKind::Beacon).max_inbound;

[[nodiscard]] constexpr Currency from_tenths(TenthsPerSecond rate) { return rate * kUnit / 10; }

/// A level, whose goal is to light every beacon at the lowest cost. The Command Node is at 0,0.
struct Level {
  struct Beacon {
    Tile tile;
    TenthsPerSecond burn = 10;

    bool operator==(const Beacon&) const = default;
  };

  /// The part of a level that decides what can be built and what wins, without its texts and stars.
  struct Puzzle {
    TileMap map;
    std::vector<Beacon> beacons = {};
    TenthsPerSecond command_output = 10;
    int soil_percent = 10;
    std::vector<StructKind> pieces = {StructKind::Farm, StructKind::Relay, StructKind::Hub};

    bool operator==(const Puzzle&) const = default;
  };

  /// The highest total cost that still earns three stars, and the highest that earns two.
  struct StarCosts {
    int three = 0;
    int two = 0;

    /// Returns the star costs for a level whose best known network costs `cost`.
    [[nodiscard]] static StarCosts for_best(int cost) {
      return {.three = std::min(cost, kMaxCost), .two = std::min(cost * 3 / 2, kMaxCost)};
    }

    bool operator==(const StarCosts&) const = default;
  };

  // The campaign's own levels leave these three empty, because their text is in the catalogue.
  std::string name = {};
  std::string idea = {};  ///< The text that is shown when the level starts.
  std::string tip = {};   ///< The text that is shown before the first hint.
  Puzzle puzzle;
  /// If the level has no star costs, any win earns three stars.
  std::optional<StarCosts> stars = std::nullopt;
  Subgraph guide = {};  ///< The network that a tutorial level guides the player to build.

  /// Returns the level's world with nothing built.
  [[nodiscard]] World start() const {
    World world({.terrain = {{puzzle.map}},
                 .soil_percent = puzzle.soil_percent,
                 .command_output = from_tenths(puzzle.command_output),
                 .pieces = puzzle.pieces,
                 .limits_storage = true});
    for (const auto& [tile, burn] : puzzle.beacons) world.add_beacon(tile, from_tenths(burn));
    return world;
  }

  [[nodiscard]] int stars_for(int cost) const {
    if (!stars || cost <= stars->three) return 3;
    return cost <= stars->two ? 2 : 1;
  }

  bool operator==(const Level&) const = default;
};

[[nodiscard]] inline Phrase title_of(const Level& level) {
  return level.name.empty() ? phrase("graph.level.untitled") : untranslated(level.name);
}

/// Whether every beacon is lit on this tick.
[[nodiscard]] inline bool lights_every_beacon(const Simulation& simulation) {
  return std::ranges::all_of(simulation.world().beacons(), [&](StructId beacon) {
    return is_lit(simulation.world(), simulation.steady(), beacon);
  });
}

/// Whether the network keeps every beacon lit in the steady state. Stored currency does not count.
[[nodiscard]] inline bool feeds_every_beacon(const Simulation& simulation) {
  const World& world = simulation.world();
  return !world.beacons().empty() && std::ranges::all_of(world.beacons(), [&](StructId beacon) {
    return simulation.steady().is_fed(world, beacon);
  });
}

}  // namespace gridbox::graph
