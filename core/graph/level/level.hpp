#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "graph/game.hpp"

namespace gridbox::graph {

inline constexpr int kMaxMapSide = 48;
inline constexpr int kMaxBeacons = 26;
inline constexpr int kMaxCost = 9999;

/// A level's rates are in tenths of a unit a second.
using Tenths = int;
inline constexpr Tenths kMaxCommandOutput = 100;
inline constexpr Tenths kMaxBurn = 10 * traits(Kind::Beacon).max_inbound;

[[nodiscard]] constexpr Currency from_tenths(Tenths rate) { return rate * kOne / 10; }

/// A puzzle: light every beacon, for as little as possible. The Command Node is at 0,0.
struct Level {
  struct Beacon {
    Tile tile;
    Tenths burn = 10;

    bool operator==(const Beacon&) const = default;
  };

  /// All that decides what can be built, and whether it wins.
  struct Puzzle {
    Map map;
    std::vector<Beacon> beacons = {};
    Tenths command_output = 10;
    int soil_percent = 10;
    std::vector<Kind> pieces = {Kind::Farm, Kind::Relay, Kind::Hub};

    bool operator==(const Puzzle&) const = default;
  };

  /// The most that the structs may cost.
  struct Stars {
    int three = 0;
    int two = 0;

    [[nodiscard]] static Stars for_best(int cost) {
      return {.three = std::min(cost, kMaxCost), .two = std::min(cost * 3 / 2, kMaxCost)};
    }

    bool operator==(const Stars&) const = default;
  };

  std::string name = "Untitled";
  std::string idea = {};  ///< Shown at the start.
  std::string tip = {};   ///< Shown on request.
  Puzzle puzzle;
  std::optional<Stars> stars = std::nullopt;  ///< Without them, any win gets three.
  Patch guide = {};                           ///< What a tutorial has the player build.

  [[nodiscard]] World start() const;
  [[nodiscard]] int stars_for(int cost) const;

  bool operator==(const Level&) const = default;
};

/// Whether the network keeps every beacon lit in the steady state. Stockpiles play no part.
[[nodiscard]] bool feeds_every_beacon(const Game& game);

}  // namespace gridbox::graph
