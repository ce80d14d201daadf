#pragma once

#include <array>
#include <span>
#include <vector>

#include "dig/round/terms.hpp"

/// Players who cannot see the pebble. Each bursts the softest tiles first, picking among them at
/// random, and they differ only in when they drop.
namespace gridbox::dig {

/// The digs to spend on each layer, from the surface to the last that the player means to reach.
/// Digs that cannot finish a tile are carried down, and the last layer gets all that are left.
using Plan = std::vector<int>;

/// How many of a layer's tiles have each number of hit points.
using Census = std::array<int, kMaxHitPoints + 1>;

/// What a number of digs does to a layer.
struct Work {
  int tiles = 0;
  int digs = 0;
};

[[nodiscard]] Work burst_softest(const Census& census, int digs);

/// The tiles that a player bursts in one layer, and whether they then drop.
struct Visit {
  Work work;
  bool drops = false;
};

/// Follows a plan down through a stack, a layer at a time.
class Descent {
public:
  Descent(const Terms& terms, const Plan& plan) : terms_(&terms), plan_(&plan), digs_(terms.digs) {}

  /// Not to be called again after a visit that does not drop.
  [[nodiscard]] Visit visit(const Census& census);

private:
  const Terms* terms_;
  const Plan* plan_;
  int digs_;
  int allowance_ = 0;
  std::size_t layer_ = 0;
};

/// Stays on top.
[[nodiscard]] Plan lateral_plan(const Terms& terms);

/// Bursts one tile in each layer, as far down as the digs go.
[[nodiscard]] Plan linear_plan(const Terms& terms);

/// The plan that wins most on average, given each layer's mean pebble and the mean number of tiles
/// that 0, 1, … `terms.digs` digs burst in a layer. Of equal plans, the shallowest.
[[nodiscard]] Plan best_plan(const Terms& terms, std::span<const double> layer_pebble,
                             std::span<const double> tiles_for_digs);

}  // namespace gridbox::dig
