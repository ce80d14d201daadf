#pragma once

#include <vector>

#include "dig/analyst/advice.hpp"
#include "dig/tiles.hpp"

namespace gridbox::dig {

/// All that a player knows in Motherlode.
struct Hunt {
  /// How many steps a hole is from the lode.
  struct Reading {
    Spot hole;
    int steps = 0;
  };

  Size size;
  int layer = 0;
  int digs = 0;
  std::vector<Reading> readings = {};
};

/// Motherlode's analyst. It plays each dig out against each place where the lode may be.
class Hunter {
public:
  explicit Hunter(Hunt hunt);

  /// False if no place fits the readings, as in an edited save.
  [[nodiscard]] bool has_lead() const { return !places_.empty(); }

  [[nodiscard]] Move best() const;
  [[nodiscard]] Hint explain(Move move) const;

  /// The digs that the hunt should still take after this move, itself included. Losing it counts
  /// as several more.
  [[nodiscard]] double cost_of(Move move) const;

  [[nodiscard]] double chance_of(int tile) const;

private:
  [[nodiscard]] bool may_be_here() const;

  Hunt hunt_;
  Tiles holes_;               ///< In the player's layer.
  std::vector<Spot> places_;  ///< Those that fit every reading, and have not been passed.
};

}  // namespace gridbox::dig
