#include "dig/expedition/site_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace gridbox::dig::expedition {
namespace {

/// A pattern, with the figures that make its sites about as hard as the others.
struct TunedPattern {
  HidePattern pattern;
  /// The misses that a site allows for each layer. That is the analyst's mean, plus a little if
  /// ignoring the pattern is very costly.
  double misses = 0;
  double quota_factor = 1;
};

constexpr TunedPattern tuned(ShapeMethod method, int side, int amount, double misses,
                             double quota_factor) {
  return {.pattern = {.method = method, .side = side, .amount = amount},
          .misses = misses,
          .quota_factor = quota_factor};
}

/// The first this many of the wide patterns are the easiest to learn.
constexpr std::uint32_t kEasyPatterns = 4;
constexpr std::array kWidePatterns{
    tuned(ShapeMethod::Pockets, 7, 2, 3.4, 1),   tuned(ShapeMethod::Fault, 7, 3, 3.4, 0.9),
    tuned(ShapeMethod::Seam, 7, 7, 2.5, 1.1),    tuned(ShapeMethod::Ring, 7, 6, 1.9, 1),
    tuned(ShapeMethod::Mirror, 7, 4, 4.6, 0.85), tuned(ShapeMethod::Rooks, 6, 0, 3.5, 0.7),
};
constexpr std::array kDeepPatterns{
    tuned(ShapeMethod::Seam, 6, 4, 2.2, 1.55),   tuned(ShapeMethod::Pockets, 6, 1, 2.1, 1.2),
    tuned(ShapeMethod::Fossil, 6, 0, 1.7, 1.35), tuned(ShapeMethod::Corners, 6, 3, 3.2, 1.0),
    tuned(ShapeMethod::Ring, 6, 4, 2.1, 1.15),   tuned(ShapeMethod::Mirror, 6, 2, 3.2, 0.85),
};
/// These are in the order of `Boss`.
constexpr std::array kBossPatterns{
    tuned(ShapeMethod::Pockets, 7, 2, 3, 0.95), tuned(ShapeMethod::Seam, 7, 7, 3, 0.95),
    tuned(ShapeMethod::Pockets, 6, 2, 4, 0.9),  tuned(ShapeMethod::Seam, 7, 7, 3.5, 0.85),
    tuned(ShapeMethod::Overlap, 7, 0, 3, 1.05), tuned(ShapeMethod::Worm, 6, 0, 1, 1.2),
};

/// How the sites grow through a run.
struct Stage {
  int worth;          ///< The pebble in a find of the top layer.
  double spare_digs;  ///< The digs beyond those that the site's layers usually take.
  double multiplier;  ///< The quota is all of the site's pebble times this.
};
constexpr std::array<Stage, kSites> kStages{{
    {.worth = 3, .spare_digs = 4, .multiplier = 1},
    {.worth = 3, .spare_digs = 2, .multiplier = 3},
    {.worth = 3, .spare_digs = 0.5, .multiplier = 6},
    {.worth = 4, .spare_digs = 0, .multiplier = 9.8},
    {.worth = 4, .spare_digs = -1.5, .multiplier = 12},
    {.worth = 5, .spare_digs = -2.5, .multiplier = 14.8},
    {.worth = 5, .spare_digs = -3, .multiplier = 17},
    {.worth = 6, .spare_digs = -3, .multiplier = 30},
}};

/// A deep site gets this share of the digs that its layers usually take.
constexpr double kDeepShareOfDigs = 0.9;
/// A site's digs vary at random by up to this many.
constexpr double kDigsSpread = 2;
constexpr double kLaterRankQuotaFactor = 1.1;
constexpr double kTopRankQuotaFactor = 1.3;

/// At rank 1, the first hazard is at the site with this index.
constexpr int kFirstHazard = 2;

/// At rank 1, the first wide site and the first deep site have easy patterns.
TunedPattern pattern_at(const Route& route, int site_index, SiteKind kind) {
  if (const auto boss = route.boss_at(site_index)) return kBossPatterns[std::to_underlying(*boss)];
  auto patterns = kind == SiteKind::Wide ? kWidePatterns : kDeepPatterns;
  if (kind == SiteKind::Wide) std::swap(patterns[0], patterns[route.seed % kEasyPatterns]);
  shuffle_from(route.rank == 1 ? 1 : 0, patterns, route.random_for(RouteDraw::Patterns, 0, kind));
  // The first site has no fork, and so no deep pattern. The first boss takes no pattern either.
  const int skipped = (kind == SiteKind::Deep && site_index > 0 ? 1 : 0) + (site_index / 4);
  return patterns[(site_index - skipped) % patterns.size()];
}

/// Rank 1 brings in the three kinds one at a time, and its first boss has the one that is known.
std::optional<HazardKind> danger_at(const Route& route, int site_index, Random& random) {
  const auto any_kind = static_cast<HazardKind>(random.below(3));
  if (route.rank >= kRankOfEarlyHazards || site_index > kFirstHazard + 3) return any_kind;
  if (site_index < kFirstHazard || route.variant == RunVariant::Sprint) return std::nullopt;
  return static_cast<HazardKind>(std::max(0, site_index - kFirstHazard - 1));
}

int depth_at(const Route& route, int site_index, SiteKind kind) {
  const int late = site_index < kSites / 2 ? 0 : 1;
  if (const auto boss = route.boss_at(site_index)) return (boss == Boss::Worm ? 3 : 2) + late;
  if (kind == SiteKind::Deep) return 3 + late;
  return site_index == 0 && route.rank == 1 ? 1 : 2;
}

/// Each layer is richer than the one above, and the bottom one varies from site to site.
std::vector<int> worths_at(int site_index, int depth, Random& random) {
  // A site of two layers has fewer finds and a lower multiplier, so each find is richer.
  const int usual = kStages[site_index].worth;
  const int top = depth == 2 ? usual + (usual / 3) + (site_index < kSites / 2 ? 0 : 2) : usual;
  std::vector<int> worths(depth);
  for (int z = 0; z < depth; ++z) worths[z] = top + (z * (top + 1) / 3);
  worths.back() += random.below(1 + (2 * top));
  return worths;
}

/// Rounds to two significant figures, and to a multiple of 5.
int round_quota(double quota) {
  int step = quota < 100 ? 5 : 10;
  if (quota >= 1000) step = 100;
  return step * static_cast<int>(std::lround(quota / step));
}

}  // namespace

int quota_percent_of(Kit kit) {
  constexpr std::array kPercents{0, 90, 100, 20, 70};
  return kPercents[std::to_underlying(kit)];
}

SiteSpec plan_site(const Route& route, int site_index, SiteKind kind) {
  const std::optional<Boss> boss = route.boss_at(site_index);
  if (boss) kind = SiteKind::Wide;
  Random random = route.random_for(RouteDraw::Spec, site_index, kind);
  const Stage& stage = kStages[site_index];
  const auto [pattern, misses, quota_factor] = pattern_at(route, site_index, kind);
  const int depth = depth_at(route, site_index, kind);
  SiteSpec spec{.pattern = pattern,
                .worths = worths_at(site_index, depth, random),
                .most_spared = site_index + 1 < route.site_count() ? kMostSpared : 0,
                .danger = danger_at(route, site_index, random),
                .boss = boss};

  double digs = depth * (pebble_tiles_per_layer(pattern) + misses);
  if (kind == SiteKind::Deep) digs *= kDeepShareOfDigs;
  if (site_index > 0 && !boss) digs += ((2 * random.fraction()) - 1) * kDigsSpread;
  if (route.rank >= kRankOfFewerDigs) digs -= 1;
  spec.digs = static_cast<int>(std::lround(digs + stage.spare_digs));

  double quota = spec.total_pebble() * stage.multiplier * quota_factor;
  if (route.rank > 1) quota *= kLaterRankQuotaFactor;
  if (route.rank >= kRankOfHighQuotas) quota *= kTopRankQuotaFactor;
  quota *= 1 + (quota_percent_of(route.kit) / 100.0);
  spec.quota = round_quota(quota);
  return spec;
}

std::uint32_t seed_for_newcomer(std::uint32_t seed) { return seed - (seed % kEasyPatterns); }

bool may_have_hazard(const Route& route, int site_index) {
  if (route.rank >= kRankOfEarlyHazards) return true;
  return route.variant != RunVariant::Sprint && site_index >= kFirstHazard;
}

bool is_in_use(HidePattern pattern) {
  using Patterns = std::span<const TunedPattern>;
  return std::ranges::any_of(
      std::array<Patterns, 3>{kWidePatterns, kDeepPatterns, kBossPatterns},
      [&](Patterns all) { return std::ranges::count(all, pattern, &TunedPattern::pattern) > 0; });
}

}  // namespace gridbox::dig::expedition
