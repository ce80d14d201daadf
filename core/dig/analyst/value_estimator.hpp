#pragma once

#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// Returns how many digs usually miss for each bit of uncertainty about a layer.
[[nodiscard]] double misses_per_bit(const Position& position);

/// What remains to be found in one layer.
struct RemainingFinds {
  double finds = 0;
  double sure = 0;  ///< How many of those finds have a known location.
  double bits = 0;  ///< The uncertainty about where the other finds are, in bits.
};

/// Estimates the pebble that good play will win from a position. It tries each way to split the
/// digs among the layers, and assumes that a find costs one dig plus its share of the layer's
/// misses.
class ValueEstimator {
public:
  /// `spare_dig_value` is the value, in pebble, of one dig that is taken to the next site.
  ValueEstimator(const Position& position, const PebbleBelief& belief, double spare_dig_value);

  [[nodiscard]] const RemainingFinds& remainder(int layer) const { return remainders_[layer]; }

  /// Returns the digs that the player earns by taking a layer's last pebble.
  [[nodiscard]] int digs_for_clearing() const { return digs_for_clearing_; }

  /// Returns the expected pebble from `layer` down, given what remains in that layer and the digs
  /// left.
  [[nodiscard]] double expected_pebble(int layer, const RemainingFinds& remainder,
                                       double digs) const;

  /// Returns the value of leaving the site now, with this many digs left.
  [[nodiscard]] double value_of_leaving(double digs) const;

private:
  [[nodiscard]] double value_of_digging(int layer, const RemainingFinds& remainder,
                                        double digs) const;
  [[nodiscard]] double value_of_moving_on(int layer, double digs) const;
  [[nodiscard]] double value_of_dropping_into(int layer, double bits_above, double digs) const;

  const Position* position_;
  double spare_dig_value_;
  int digs_for_clearing_;
  std::vector<RemainingFinds> remainders_;
  /// The value of leaving or of dropping, whichever is higher, by layer and by the number of digs
  /// left.
  std::vector<std::vector<double>> values_of_moving_on_;
};

}  // namespace gridbox::dig
