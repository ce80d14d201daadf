#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "dig/grid/tile_set.hpp"
#include "dig/rules/round.hpp"

namespace gridbox::dig {

/// A clue that counts how many of some tiles, usually the eight around it, were dealt pebble.
struct NeighbourClue {
  int tile = 0;
  TileSet around;
  int pebble = 0;
  bool is_parity = false;  ///< Only whether `pebble` is odd or even is known.

  [[nodiscard]] bool allows(int count) const {
    return is_parity ? (count - pebble) % 2 == 0 : count == pebble;
  }
  [[nodiscard]] bool allows(TileSet layout) const { return allows((layout & around).count()); }

  bool operator==(const NeighbourClue&) const = default;
};

/// What the player knows about a hazard that has not gone off yet.
struct HazardRisk {
  TileSet suspects;        ///< The tiles that might set it off.
  double chance = 0;       ///< The chance that digging one of the suspects sets it off.
  int digs_lost = 0;       ///< This is negative if the player has the Helmet, and so gains digs.
  double pebble_lost = 0;  ///< What the fall of the multiplier would cost, in pebble.

  bool operator==(const HazardRisk&) const = default;
};

/// What the player knows about one layer.
struct LayerKnowledge {
  TileSet holes = {};
  TileSet revealed = {};     ///< The tiles whose content is known. This includes the holes.
  TileSet with_pebble = {};  ///< The revealed tiles that were dealt pebble.
  TileSet boulder = {};      ///< The hole that held the boulder, if the player has dug it.
  std::vector<NeighbourClue> clues = {};
  HazardRisk hazard_risk = {};
  int finds_left = 0;     ///< The number of tiles that still hold pebble.
  double find_value = 0;  ///< The mean pebble in each of those tiles.
  /// What a find is worth in pebble, with what it is likely to earn from tools and the multiplier.
  double full_value = 0;

  /// Whether the layer could have been dealt pebble in exactly these tiles.
  [[nodiscard]] bool allows(TileSet pebble) const {
    return (pebble & revealed) == with_pebble &&
           std::ranges::all_of(clues,
                               [pebble](const NeighbourClue& clue) { return clue.allows(pebble); });
  }

  /// Returns the undug tiles that were revealed to be empty, or that lie around a clue of 0.
  [[nodiscard]] TileSet known_empty() const {
    TileSet empty = revealed - with_pebble;
    for (const NeighbourClue& clue : clues) {
      if (!clue.is_parity && number_shown(clue) == 0) empty |= clue.around;
    }
    return empty - holes;
  }

  /// Returns the number that the player sees, which falls as the pebble around it is dug up. It
  /// means nothing for a clue of parity.
  [[nodiscard]] int number_shown(const NeighbourClue& clue) const {
    return clue.pebble - (clue.around & with_pebble & holes).count();
  }

  bool operator==(const LayerKnowledge&) const = default;
};

/// Everything that the player knows about a round, and the kinds of move that they can make. The
/// analyst and the simulated players get only this, so they cannot see what is hidden.
struct Position {
  StackSize size;
  /// The pattern that the pebble is hidden in. Without one, it lies in Prospector's veins.
  std::optional<HidePattern> pattern = std::nullopt;
  ClueStyle clue_style = ClueStyle::Around;
  /// For each tile, the tiles that a clue there counts.
  std::array<TileSet, TileSet::kCapacity> counted = {};
  std::vector<LayerKnowledge> layers = {};
  int layer = 0;
  int digs = 0;
  Pebble short_of_quota = 0;
  int most_spared = 0;  ///< The most unused digs that the player can take to the next site.
  std::vector<MoveKind> acts = {};  ///< The kinds of move that are allowed now.
  ToolBelt belt = {};

  // The analyst counts in pebble, so these say what the multiplier is worth. Without one they are
  // 0.
  double value_of_multiplier = 0;  ///< The worth of raising it by one.
  double value_of_clearing = 0;    ///< The worth of what clearing a layer adds to it.
  double value_of_streak = 0;      ///< The worth of the finds in a row that a miss would waste.

  int drop_cost = 1;
  bool drop_digs = true;  ///< Whether a drop bursts the tile that the player lands on.
  std::array<int, TileSet::kCapacity> digs_to_burst = {};  ///< For each tile of the current layer.
  double mean_digs_per_tile = 1;

  [[nodiscard]] const LayerKnowledge& here() const { return layers[layer]; }
  [[nodiscard]] bool can(MoveKind act) const { return std::ranges::count(acts, act) > 0; }

  bool operator==(const Position&) const = default;
};

/// The round must have clues of the kind `Neighbours`, and layers that fit in a `TileSet`.
[[nodiscard]] Position position_of(const Round& round);

}  // namespace gridbox::dig
