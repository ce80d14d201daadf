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

/// Differences of up to 25% are ignored, because chance can cause them and a player would not
/// notice them.
bool is_well_over(double more, double less) { return more > 1.25 * less; }

}  // namespace

PebbleDepthTrend BalanceReport::trend() const {
  const LayerReport upper = sum_of(std::span(layers).first(layers.size() / 2));
  const LayerReport lower = sum_of(std::span(layers).last(layers.size() / 2));
  if (upper.pebble == 0) {
    return lower.pebble == 0 ? PebbleDepthTrend::None : PebbleDepthTrend::BottomOnly;
  }
  if (lower.pebble == 0) return PebbleDepthTrend::TopOnly;

  if (is_well_over(upper.loot_tiles, lower.loot_tiles) &&
      is_well_over(lower.per_loot_tile(), upper.per_loot_tile())) {
    return PebbleDepthTrend::ManyLowToFewHigh;
  }
  if (is_well_over(lower.loot_tiles, upper.loot_tiles) &&
      is_well_over(upper.per_loot_tile(), lower.per_loot_tile())) {
    return PebbleDepthTrend::FewHighToManyLow;
  }
  if (is_well_over(lower.pebble, upper.pebble)) return PebbleDepthTrend::Richer;
  return is_well_over(upper.pebble, lower.pebble) ? PebbleDepthTrend::Poorer
                                                  : PebbleDepthTrend::Level;
}

DiveOrStayVerdict BalanceReport::verdict() const {
  if (best.mean == 0) return DiveOrStayVerdict::NothingToWin;
  if (linear.mean <= lateral.mean) return DiveOrStayVerdict::StayUp;
  if (best.mean > kMostDiveAdvantage * lateral.mean) return DiveOrStayVerdict::AlwaysDive;
  if (lateral.chance_of_nothing > kMostSurfaceBlanks) return DiveOrStayVerdict::SurfaceFails;
  return linear.chance_of_nothing < kFewestDiveBlanks ? DiveOrStayVerdict::SafeDive
                                                      : DiveOrStayVerdict::Fair;
}

Phrase description_of(PebbleDepthTrend trend) {
  switch (trend) {
    case PebbleDepthTrend::ManyLowToFewHigh:
      return phrase("workshop.trend.rarerAndRicher");
    case PebbleDepthTrend::FewHighToManyLow:
      return phrase("workshop.trend.commonerAndPoorer");
    case PebbleDepthTrend::Richer:
      return phrase("workshop.trend.richer");
    case PebbleDepthTrend::Poorer:
      return phrase("workshop.trend.poorer");
    case PebbleDepthTrend::Level:
      return phrase("workshop.trend.level");
    case PebbleDepthTrend::TopOnly:
      return phrase("workshop.trend.topOnly");
    case PebbleDepthTrend::BottomOnly:
      return phrase("workshop.trend.bottomOnly");
    case PebbleDepthTrend::None:
      break;
  }
  return phrase("workshop.trend.none");
}

Phrase description_of(DiveOrStayVerdict verdict) {
  switch (verdict) {
    case DiveOrStayVerdict::Fair:
      return phrase("workshop.verdict.fair");
    case DiveOrStayVerdict::NothingToWin:
      return phrase("workshop.verdict.nothingToWin");
    case DiveOrStayVerdict::StayUp:
      return phrase("workshop.verdict.stayUp");
    case DiveOrStayVerdict::AlwaysDive:
      return phrase("workshop.verdict.dive");
    case DiveOrStayVerdict::SurfaceFails:
      return phrase("workshop.verdict.stayingIsRisky");
    case DiveOrStayVerdict::SafeDive:
      break;
  }
  return phrase("workshop.verdict.divingIsSafe");
}

}  // namespace gridbox::dig
