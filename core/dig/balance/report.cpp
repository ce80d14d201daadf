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
  if (lateral.nothing > kMostSurfaceBlanks) return Verdict::SurfaceFails;
  return linear.nothing < kFewestDiveBlanks ? Verdict::SafeDive : Verdict::Fair;
}

std::string_view explain(Trend trend) {
  constexpr Names<Trend, 8> kSentences{{
      "Many but low, to few but high: going down, loot tiles get rarer and richer.",
      "Few but high, to many but low: going down, loot tiles get commoner and poorer.",
      "The lower layers hold more, but not by trading many small piles for a few large ones.",
      "The upper layers hold more, but not by trading many small piles for a few large ones.",
      "The upper and lower layers hold about the same.",
      "The lower half of the stack is empty.",
      "The upper half of the stack is empty.",
      "There is no upper and lower pebble to compare.",
  }};
  return kSentences.of(trend);
}

std::string_view explain(Verdict verdict) {
  constexpr Names<Verdict, 6> kSentences{{
      "A fair choice: staying up nearly always pays, and diving pays more but often nothing.",
      "No plan wins anything.",
      "Diving straight down pays no more than staying up.",
      "No real choice: going down pays over 3 times what staying up does.",
      "Staying up is not safe: it wins nothing in over 10% of rounds.",
      "Diving is too safe: it pays more, and wins nothing in under 25% of rounds.",
  }};
  return kSentences.of(verdict);
}

}  // namespace gridbox::dig
