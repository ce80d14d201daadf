#include "dig/balance/report.hpp"

namespace gridbox::dig {
namespace {

LayerReport sum_of(std::span<const LayerReport> layers) {
  LayerReport sum;
  for (const LayerReport& layer : layers) {
    sum.pebble += layer.pebble;
    sum.loot_tiles += layer.loot_tiles;
  }
  return sum;
}

/// A smaller difference is one that a player would not feel, and that chance could make.
bool is_well_over(double more, double less) { return more > 1.25 * less; }

}  // namespace

Trend Report::trend() const {
  const LayerReport upper = sum_of(std::span(layers).first(layers.size() / 2));
  const LayerReport lower = sum_of(std::span(layers).last(layers.size() / 2));
  if (upper.pebble == 0) return lower.pebble == 0 ? Trend::None : Trend::BottomOnly;
  if (lower.pebble == 0) return Trend::TopOnly;

  if (is_well_over(upper.loot_tiles, lower.loot_tiles) &&
      is_well_over(lower.per_loot_tile(), upper.per_loot_tile())) {
    return Trend::ManyLowToFewHigh;
  }
  if (is_well_over(lower.loot_tiles, upper.loot_tiles) &&
      is_well_over(upper.per_loot_tile(), lower.per_loot_tile())) {
    return Trend::FewHighToManyLow;
  }
  if (is_well_over(lower.pebble, upper.pebble)) return Trend::Richer;
  return is_well_over(upper.pebble, lower.pebble) ? Trend::Poorer : Trend::Level;
}

Verdict Report::verdict() const {
  if (best.mean == 0) return Verdict::NothingToWin;
  if (linear.mean <= lateral.mean) return Verdict::StayUp;
  if (best.mean > kMostDiveAdvantage * lateral.mean) return Verdict::AlwaysDive;
  if (lateral.chance_of_nothing > kMostSurfaceBlanks) return Verdict::SurfaceFails;
  return linear.chance_of_nothing < kFewestDiveBlanks ? Verdict::SafeDive : Verdict::Fair;
}

}  // namespace gridbox::dig
