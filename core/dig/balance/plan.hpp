#pragma once

#include <array>
#include <span>
#include <vector>

#include "dig/rules/rules.hpp"

/// The strategies of simulated players who cannot see the pebble. Each digs the softest tiles
/// first, in random order. They differ only in when they drop.
namespace gridbox::dig {

/// The number of digs to spend in each layer, from the surface down to the last layer that the
/// player visits. Digs that are too few to burst a tile are used in the next layer, and the last
/// layer gets all that are left.
using DigPlan = std::vector<int>;

/// The number of tiles in a layer for each number of hit points.
using HitPointCounts = std::array<int, kMaxHitPoints + 1>;

/// How many tiles a player bursts in one layer, and how many digs that takes.
struct TilesDugAndCost {
  int tiles = 0;
  int digs = 0;
};

[[nodiscard]] TilesDugAndCost burst_softest(const HitPointCounts& tiles_by_hit_points, int digs);

/// What a player who follows a plan does in one layer: the tiles burst, and whether they then drop.
struct LayerDigResult {
  TilesDugAndCost burst;
  bool drops = false;
};

/// Follows a plan down through a stack, one layer at a time.
class PlanFollower {
public:
  PlanFollower(const RoundTerms& terms, const DigPlan& plan)
      : terms_(&terms), plan_(&plan), digs_(terms.digs) {}

  /// Plays the next layer. It must not be called again after a step that does not drop.
  [[nodiscard]] LayerDigResult visit(const HitPointCounts& tiles_by_hit_points);

private:
  const RoundTerms* terms_;
  const DigPlan* plan_;
  int digs_;
  int allowance_ = 0;
  std::size_t layer_ = 0;
};

/// Returns the plan that spends every dig on the surface.
[[nodiscard]] DigPlan lateral_plan(const RoundTerms& terms);

/// Returns the plan that bursts one tile in each layer, to get as deep as the digs allow.
[[nodiscard]] DigPlan linear_plan(const RoundTerms& terms);

/// Returns the plan that wins the most pebble on average, or the shallowest of several such plans.
/// `layer_pebble` has each layer's mean pebble, and `tiles_for_digs[n]` is the mean number of tiles
/// that n digs burst.
[[nodiscard]] DigPlan best_plan(const RoundTerms& terms, std::span<const double> layer_pebble,
                                std::span<const double> tiles_for_digs);

}  // namespace gridbox::dig
