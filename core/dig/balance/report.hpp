#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "dig/balance/plan.hpp"

namespace gridbox::dig {

/// Means over the stacks.
struct LayerReport {
  double pebble = 0;
  double loot_tiles = 0;
  double largest = 0;

  [[nodiscard]] double per_loot_tile() const { return loot_tiles > 0 ? pebble / loot_tiles : 0; }
};

inline constexpr int kLorenzSteps = 20;

struct Inequality {
  double gini = 0;       ///< Over all tiles: 0 if they hold the same, near 1 if one holds it all.
  double loot_gini = 0;  ///< The same, over the loot tiles alone.
  double richest_share = 0;

  /// The share of the pebble in the poorest 0, 5, … 100% of the loot tiles.
  std::array<double, kLorenzSteps + 1> lorenz = {};
};

/// How the lower half of the layers differs from the upper.
enum class Trend : std::uint8_t {
  ManyLowToFewHigh,
  FewHighToManyLow,
  Richer,
  Poorer,
  Level,
  TopOnly,
  BottomOnly,
  None,  ///< There is one layer, or no pebble in either half.
};
inline constexpr Names<Trend, 8> kTrendNames{{"many-low-to-few-high", "few-high-to-many-low",
                                              "richer-with-depth", "poorer-with-depth", "level",
                                              "top-only", "bottom-only", "none"}};

/// What a player wins in a round.
struct Payoff {
  Plan plan;
  double mean = 0;
  double spread = 0;  ///< The standard deviation.
  double chance_of_nothing = 0;
};

/// Whether staying up and diving are both worth a player's while.
enum class Verdict : std::uint8_t {
  Fair,
  NothingToWin,
  StayUp,
  AlwaysDive,
  SurfaceFails,
  SafeDive
};
inline constexpr Names<Verdict, 6> kVerdictNames{
    {"fair", "nothing-to-win", "stay-up", "always-dive", "surface-fails", "safe-dive"}};

/// A choice is fair when staying up nearly always pays, and diving pays more but often nothing.
inline constexpr double kMostSurfaceBlanks = 0.1;
inline constexpr double kFewestDiveBlanks = 0.25;
inline constexpr double kMostDiveAdvantage = 3;

/// How a hide method spreads pebble, and what that means for players.
struct Report {
  int stacks = 0;
  std::vector<LayerReport> layers;
  Inequality inequality;
  Payoff lateral;
  Payoff linear;
  Payoff best;

  [[nodiscard]] Trend trend() const;
  [[nodiscard]] Verdict verdict() const;
};

}  // namespace gridbox::dig
