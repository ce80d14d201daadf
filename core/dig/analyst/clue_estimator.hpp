#pragma once

#include <vector>

#include "dig/analyst/layout_sample.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// Estimates what a dig or an aimed tool would show, from a sample of each layer's layouts.
class ClueEstimator {
public:
  /// The position and the belief must outlive it.
  ClueEstimator(const Position& position, const PebbleBelief& belief, Random& random);

  /// Returns the information, in bits, that a hole in this tile would give.
  [[nodiscard]] double bits_from_hole(int layer, int tile) const;
  /// Returns the digs that a use of a tool would save.
  [[nodiscard]] double digs_saved(Move move) const;
  /// Returns what a tool's finds add to the score, beyond what it could add if it were kept. The
  /// fewer finds are left, the less it is worth keeping.
  [[nodiscard]] double gain_from_aiming(Move move) const;

private:
  /// Returns how many new finds a use of a tool can be expected to show or take.
  [[nodiscard]] double finds_by(Move move) const;
  [[nodiscard]] double digs_saved_by_charge(TileSet row) const;

  const Position* position_;
  const PebbleBelief* belief_;
  LayerBitboards grid_;
  std::vector<LayoutSample> samples_;
};

}  // namespace gridbox::dig
