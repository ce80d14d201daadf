#pragma once

#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// The digs that find nothing, for each bit of doubt about a layer.
[[nodiscard]] double misses_per_bit(const Position& position);

/// What is left to do in a layer.
struct Chore {
  double finds = 0;
  double sure = 0;  ///< Of those, the ones whose place is known.
  double bits = 0;  ///< Of doubt about the others.
};

/// Estimates the pebble that good play will win from here on. It tries each way to share the digs
/// between the layers, and takes a find to cost a dig and its part of the layer's misses.
class Outlook {
public:
  /// `spare_dig` is the worth, in pebble, of a dig that is carried to the next site.
  Outlook(const Position& position, const Belief& belief, double spare_dig);

  [[nodiscard]] const Chore& chore(int layer) const { return chores_[layer]; }

  /// The digs that clearing a layer earns.
  [[nodiscard]] int sweep() const { return sweep_; }

  /// For a player who is in `layer`, with that chore before them.
  [[nodiscard]] double from(int layer, const Chore& chore, double digs) const;

  /// For one who leaves the site now.
  [[nodiscard]] double leaving(double digs) const;

private:
  [[nodiscard]] double working(int layer, const Chore& chore, double digs) const;
  [[nodiscard]] double moving_on(int layer, double digs) const;
  [[nodiscard]] double dropping_into(int layer, double bits_above, double digs) const;

  const Position* position_;
  double spare_dig_;
  int sweep_;
  std::vector<Chore> chores_;
  /// For each layer and whole number of digs, the better of leaving and of dropping from it.
  std::vector<std::vector<double>> onward_;
};

}  // namespace gridbox::dig
