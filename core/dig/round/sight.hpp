#pragma once

#include <optional>
#include <vector>

#include "dig/round/round.hpp"

/// What a player may know of a round. The page and the simulated players see it only through this.
namespace gridbox::dig {

struct TileSight {
  int damage = 0;  ///< The hit points that it has lost.
  int digs = 0;    ///< To burst it. Zero once it has.

  /// Known once the tile has burst, or the round is over.
  std::optional<Pebble> pebble = std::nullopt;

  /// A burst tile's distance or count. In a hunt, a tile under a burst one inherits a distance.
  std::optional<int> clue = std::nullopt;
  bool pebble_below = false;

  /// For a standing tile, what a scan or the tile above has told.
  std::optional<bool> holds_pebble = std::nullopt;

  bool flagged = false;
};

/// The tiles of a layer, row by row.
[[nodiscard]] std::vector<TileSight> look_at(const Round& round, int layer);

/// What is left in a layer. A hunt keeps that secret until it is over.
[[nodiscard]] std::optional<Hoard> hoard_left(const Round& round, int layer);

/// The steps between two tiles: across, along and down.
[[nodiscard]] int distance(Size size, Spot from, Spot to);

}  // namespace gridbox::dig
