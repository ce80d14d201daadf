#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "common/phrase.hpp"
#include "dig/balance/plan.hpp"

namespace gridbox::dig {

/// One layer's figures, as means over all the stacks that were dealt.
struct LayerReport {
  double pebble = 0;
  double loot_tiles = 0;
  double largest = 0;

  [[nodiscard]] double per_loot_tile() const { return loot_tiles > 0 ? pebble / loot_tiles : 0; }
};

inline constexpr int kLorenzSteps = 20;

struct PebbleInequality {
  /// The Gini coefficient of all tiles: 0 if they are equal, and near 1 if one has everything.
  double gini = 0;
  double loot_gini = 0;  ///< The Gini coefficient of only the tiles that hold pebble.
  double richest_share = 0;

  /// The Lorenz curve: the share of the pebble in the poorest 0%, 5%, … 100% of the tiles that hold
  /// any.
  std::array<double, kLorenzSteps + 1> lorenz = {};
};

/// How the pebble in the lower half of the layers differs from that in the upper half.
enum class PebbleDepthTrend : std::uint8_t {
  ManyLowToFewHigh,
  FewHighToManyLow,
  Richer,
  Poorer,
  Level,
  TopOnly,
  BottomOnly,
  None,  ///< The stack has only one layer, or no pebble in either half.
};
inline constexpr EnumNames<PebbleDepthTrend, 8> kTrendNames{
    {"many-low-to-few-high", "few-high-to-many-low", "richer-with-depth", "poorer-with-depth",
     "level", "top-only", "bottom-only", "none"}};

/// Statistics of the pebble that a player wins in one round by following a plan.
struct PlanPayoff {
  DigPlan plan;
  double mean = 0;
  double spread = 0;  ///< The standard deviation of the pebble won.
  double chance_of_nothing = 0;
};

/// The report's conclusion on whether both staying on the surface and diving to the bottom are
/// worthwhile.
enum class DiveOrStayVerdict : std::uint8_t {
  Fair,
  NothingToWin,
  StayUp,
  AlwaysDive,
  SurfaceFails,
  SafeDive
};
inline constexpr EnumNames<DiveOrStayVerdict, 6> kVerdictNames{
    {"fair", "nothing-to-win", "stay-up", "always-dive", "surface-fails", "safe-dive"}};

/// The limits for a fair method: staying up nearly always wins something, and diving wins more on
/// average but often nothing.
inline constexpr double kMostSurfaceBlanks = 0.1;
inline constexpr double kFewestDiveBlanks = 0.25;
inline constexpr double kMostDiveAdvantage = 3;

/// Statistics on how a hide method spreads its pebble, and on what simulated players win with it.
struct BalanceReport {
  int stacks = 0;
  std::vector<LayerReport> layers;
  PebbleInequality inequality;
  PlanPayoff lateral;
  PlanPayoff linear;
  PlanPayoff best;

  [[nodiscard]] PebbleDepthTrend trend() const;
  [[nodiscard]] DiveOrStayVerdict verdict() const;
};

[[nodiscard]] Phrase description_of(PebbleDepthTrend trend);
[[nodiscard]] Phrase description_of(DiveOrStayVerdict verdict);

}  // namespace gridbox::dig
