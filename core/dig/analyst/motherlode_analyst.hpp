#pragma once

#include <vector>

#include "dig/analyst/advice.hpp"
#include "dig/rules/round.hpp"

namespace gridbox::dig {

/// Everything that the player knows in a round of Motherlode.
struct MotherlodePosition {
  /// A hole, and its distance from the lode.
  struct DistanceClue {
    TileAddress hole;
    int steps = 0;
  };

  StackSize size;
  int layer = 0;
  int digs = 0;
  std::vector<DistanceClue> clues = {};
};

[[nodiscard]] MotherlodePosition motherlode_position_of(const Round& round);

/// Chooses moves in Motherlode, where one tile, the lode, holds all the pebble. It simulates each
/// possible dig against each tile that could be the lode.
class MotherlodeAnalyst {
public:
  explicit MotherlodeAnalyst(MotherlodePosition position);

  /// Returns false if no tile fits all the clues, which happens only in an edited save.
  [[nodiscard]] bool is_consistent() const { return !candidates_.empty(); }

  [[nodiscard]] Move best() const;
  [[nodiscard]] Hint explain(Move move) const;

  /// Returns the expected number of digs to find the lode, starting with this move. A lost round
  /// counts as several extra digs.
  [[nodiscard]] double cost_of(Move move) const;

  [[nodiscard]] double chance_of(int tile) const;

private:
  [[nodiscard]] bool may_be_here() const;

  MotherlodePosition position_;
  TileSet holes_;  ///< The holes in the current layer.
  /// The tiles that could be the lode: they fit every clue, and are not above the player.
  std::vector<TileAddress> candidates_;
};

}  // namespace gridbox::dig
