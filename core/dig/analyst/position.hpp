#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "dig/move.hpp"
#include "dig/site/plot.hpp"
#include "dig/site/tools.hpp"
#include "dig/tiles.hpp"

namespace gridbox::dig {

/// How many of the eight tiles around one were dealt pebble.
struct Count {
  int tile = 0;
  Tiles around;
  int pebble = 0;

  bool operator==(const Count&) const = default;
};

/// A hazard that has not gone off yet.
struct Threat {
  Tiles suspects;
  double chance = 0;  ///< That a dig of any one suspect sets it off.
  int toll = 0;       ///< In digs. It is negative under a helmet.

  bool operator==(const Threat&) const = default;
};

/// What the player knows of one layer.
struct Knowledge {
  Tiles holes = {};
  Tiles shown = {};    ///< The tiles whose content is known, holes included.
  Tiles full = {};     ///< Those of `shown` that were dealt pebble.
  Tiles boulder = {};  ///< A hole that held one.
  std::vector<Count> counts = {};
  Threat threat = {};
  int finds_left = 0;
  double worth = 0;  ///< Of each, on average.

  /// Whether the layer might have been dealt this pebble.
  [[nodiscard]] bool allows(Tiles pebble) const {
    return (pebble & shown) == full && std::ranges::all_of(counts, [pebble](const Count& count) {
             return (pebble & count.around).count() == count.pebble;
           });
  }

  /// The standing tiles that were shown to be empty, or lie around a clue of 0.
  [[nodiscard]] Tiles plainly_empty() const {
    Tiles empty = shown - full;
    for (const Count& count : counts) {
      if (clue_of(count) == 0) empty |= count.around;
    }
    return empty - holes;
  }

  /// The number that the player sees, which falls as the pebble around is dug.
  [[nodiscard]] int clue_of(const Count& count) const {
    return count.pebble - (count.around & full & holes).count();
  }

  bool operator==(const Knowledge&) const = default;
};

/// All that the player knows and may do. The analyst and the simulated players are given nothing
/// else, and it has no field for what is hidden.
struct Position {
  Size size;
  /// Prospector's veins follow none.
  std::optional<Pattern> pattern = std::nullopt;
  std::vector<Knowledge> layers = {};
  int layer = 0;
  int digs = 0;
  int need = 0;                ///< The pebble that the quota still lacks.
  int most_spared = 0;         ///< The digs that can be carried to another site.
  std::vector<Act> acts = {};  ///< What can be done now.
  Belt belt = {};

  int drop_cost = 1;
  bool drop_digs = true;  ///< Whether a drop bursts the tile that it lands on.
  /// The digs that burst each tile of this layer. Without any, each takes one.
  std::vector<int> efforts = {};
  double usual_effort = 1;

  [[nodiscard]] const Knowledge& here() const { return layers[layer]; }
  [[nodiscard]] bool can(Act act) const { return std::ranges::count(acts, act) > 0; }
  [[nodiscard]] int effort_of(int tile) const { return efforts.empty() ? 1 : efforts[tile]; }

  bool operator==(const Position&) const = default;
};

}  // namespace gridbox::dig
