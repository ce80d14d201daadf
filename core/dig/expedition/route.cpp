#include "dig/expedition/route.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/query.hpp"
#include "dig/expedition/tool_values.hpp"

namespace gridbox::dig::expedition {
namespace {

/// A pattern, and the number of misses that a site allows for each layer of it. That is the
/// analyst's mean, plus a little if ignoring the pattern is very costly.
struct PatternWithMisses {
  HidePattern pattern;
  double misses;
};

/// The first this many of the wide patterns are the easiest to learn.
constexpr std::uint32_t kEasyPatterns = 4;
constexpr std::array kWidePatterns{
    PatternWithMisses{.pattern = {.method = ShapeMethod::Pockets, .side = 7, .amount = 2},
                      .misses = 3.4},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Fault, .side = 7, .amount = 3},
                      .misses = 3.4},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Seam, .side = 7, .amount = 7},
                      .misses = 2.5},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Ring, .side = 7, .amount = 6},
                      .misses = 1.9},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Mirror, .side = 7, .amount = 4},
                      .misses = 4.6},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Rooks, .side = 6, .amount = 0},
                      .misses = 3.5},
};
constexpr std::array kDeepPatterns{
    PatternWithMisses{.pattern = {.method = ShapeMethod::Seam, .side = 6, .amount = 4},
                      .misses = 2.2},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Pockets, .side = 6, .amount = 1},
                      .misses = 2.1},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Fossil, .side = 6, .amount = 0},
                      .misses = 1.7},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Corners, .side = 6, .amount = 3},
                      .misses = 3.2},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Ring, .side = 6, .amount = 4},
                      .misses = 2.1},
    PatternWithMisses{.pattern = {.method = ShapeMethod::Mirror, .side = 6, .amount = 2},
                      .misses = 3.2},
};

/// A tool's price is its usual one plus a random amount below this.
constexpr int kPriceSpread = 7;

/// The digs that each site gives beyond those that its quota usually takes. The number falls as the
/// player gains tools.
constexpr std::array<double, kSites> kSpareDigs{5, 3, 1.5, -0.5, -2, -3, -4, -4.5};
/// A deep site gets up to `kDeepShortfall` fewer digs. Each site's digs also vary at random by up
/// to `kSpareDigsSpread`.
constexpr int kDeepShortfall = 3;
constexpr double kSpareDigsSpread = 2.5;
/// Every site allows at least this many misses, even for a player with no tools.
constexpr int kFewestMisses = 1;

/// At rank 1, the first hazard is at the site with this index.
constexpr int kFirstHazard = 3;

// The rank at which each hardship begins. It also applies at all higher ranks.
constexpr int kRankOfEarlyHazards = 2;
constexpr int kRankOfFewerDigs = 3;
constexpr int kRankOfDearTools = 4;
constexpr int kRankOfShortBelt = 5;
constexpr int kRankOfHighQuotas = 6;

/// If the analyst fails this many deals in a row, the site gets one more dig.
constexpr int kDealsPerDig = 30;

enum class RandomStreamId : std::uint8_t { Patterns, Spec, Offers, Layers };

/// Returns a separate random sequence for each use, so that one choice of the player's never
/// changes what is dealt elsewhere.
Random stream(const Route& route, RandomStreamId use, int site_index, SiteKind kind) {
  std::uint64_t key = route.seed;
  for (const int part : {route.rank, static_cast<int>(use), site_index, static_cast<int>(kind)}) {
    key = (key * 16) + part;
  }
  return Random(Random(key).next());
}

void shuffle(auto& items, std::size_t first, Random random) {
  for (std::size_t i = first; i + 1 < items.size(); ++i) {
    std::swap(items[i], items[i + random.below(static_cast<int>(items.size() - i))]);
  }
}

/// Chooses a site's pattern. At rank 1, the first wide site and the first deep site have easy ones.
PatternWithMisses pattern_at(const Route& route, int site_index, SiteKind kind) {
  auto patterns = kind == SiteKind::Wide ? kWidePatterns : kDeepPatterns;
  if (kind == SiteKind::Wide) std::swap(patterns[0], patterns[route.seed % kEasyPatterns]);
  shuffle(patterns, route.rank == 1 ? 1 : 0, stream(route, RandomStreamId::Patterns, 0, kind));
  return patterns[(kind == SiteKind::Wide ? site_index : site_index + patterns.size() - 1) %
                  patterns.size()];
}

/// Chooses a site's hazard. Rank 1 introduces the three kinds one at a time.
std::optional<HazardKind> danger_at(const Route& route, int site_index, Random& random) {
  const int choice = random.below(4);
  if (route.rank >= kRankOfEarlyHazards || site_index >= kFirstHazard + 3) {
    return choice < 3 ? std::optional(static_cast<HazardKind>(choice)) : std::nullopt;
  }
  if (site_index < kFirstHazard) return std::nullopt;
  return static_cast<HazardKind>(site_index - kFirstHazard);
}

/// Chooses the value of a find in each layer. The value in the bottom layer varies from site to
/// site.
std::vector<int> worths_at(const Route& route, int site_index, SiteKind kind, Random& random) {
  const int lode = random.below(3);
  if (kind == SiteKind::Wide) {
    return site_index == 0 && route.rank == 1 ? std::vector{5} : std::vector{3, 4 + lode};
  }
  const int richest = 8 + lode;
  return site_index < kSites / 2 ? std::vector{4, 6, richest} : std::vector{3, 5, 7, richest + 1};
}

/// Returns a site's quota, as a percentage of its pebble.
int quota_percent(const Route& route, int site_index, SiteKind kind) {
  const int usual = kind == SiteKind::Wide ? 60 + (3 * site_index) : 56 + (3 * site_index);
  return usual + (route.rank >= kRankOfHighQuotas ? 8 : 0);
}

double spare_digs_at(const Route& route, int site_index, SiteKind kind, Random& random) {
  double slack =
      kSpareDigs[site_index] - (kind == SiteKind::Deep ? std::min(site_index, kDeepShortfall) : 0);
  if (site_index > 0) slack += ((2 * random.fraction()) - 1) * kSpareDigsSpread;
  if (route.rank >= kRankOfFewerDigs) slack -= 1;
  return slack;
}

}  // namespace

Route Route::for_newcomer(std::uint32_t seed) { return {.seed = seed - (seed % kEasyPatterns)}; }

Route Route::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .rank = kRankOfEarlyHazards};
}

Result<Route> Route::from_query(std::string_view text) {
  QueryString query(text);
  Route route{.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX)};
  if (query.has("rank")) route.rank = query.integer("rank", 1, kTopRank);
  if (auto ok = query.status(); !ok) return fail(ok.error());
  return route;
}

std::string Route::to_query() const {
  return "seed=" + std::to_string(seed) + "&rank=" + std::to_string(rank);
}

int Route::belt_size() const { return kLongestBelt - (rank >= kRankOfShortBelt ? 1 : 0); }

SiteSpec Route::spec(int site_index, SiteKind kind) const {
  Random random = stream(*this, RandomStreamId::Spec, site_index, kind);
  const PatternWithMisses tuned = pattern_at(*this, site_index, kind);
  SiteSpec spec{.pattern = tuned.pattern,
                .worths = worths_at(*this, site_index, kind, random),
                .most_spared = site_index + 1 < kSites ? kMostSpared : 0,
                .danger = danger_at(*this, site_index, random)};
  spec.quota = ((spec.total_pebble() * quota_percent(*this, site_index, kind)) + 50) / 100;
  const double digs = digs_for_quota(spec, tuned.misses) + (spec.danger ? 0.5 : 0);
  spec.digs = static_cast<int>(std::lround(digs + spare_digs_at(*this, site_index, kind, random)));
  spec.digs = std::max(spec.digs, static_cast<int>(digs_for_quota(spec, 0)) + kFewestMisses);
  return spec;
}

std::vector<ToolOffer> Route::offers(int site_index, const ToolBelt& belt) const {
  auto tools = kToolNames.values();
  Random random = stream(*this, RandomStreamId::Offers, site_index, SiteKind::Wide);
  shuffle(tools, 0, Random(random.next()));
  std::vector<ToolOffer> offers;
  for (const Tool tool : tools) {
    const bool is_for_hazards = tool == Tool::Canary || tool == Tool::Helmet;
    const bool is_early = is_for_hazards && rank < kRankOfEarlyHazards && site_index < kFirstHazard;
    if (holds(belt, tool) || is_early || offers.size() == 3) continue;
    offers.push_back({.tool = tool, .price = value_of(tool).price + random.below(kPriceSpread)});
  }
  if (rank >= kRankOfDearTools && site_index > 1) return offers;
  // The cheapest tool is free, and its price is taken off the others. At the first camp the player
  // has almost no pebble, so all three are free.
  const int least = std::ranges::min(offers, {}, &ToolOffer::price).price;
  for (ToolOffer& offer : offers) offer.price = site_index == 1 ? 0 : offer.price - least;
  return offers;
}

Site Route::deal(int site_index, SiteKind kind, Equipment equipment, Analyst& analyst) const {
  Random random = stream(*this, RandomStreamId::Layers, site_index, kind);
  SiteSpec chosen = spec(site_index, kind);
  for (int deals = 1;; ++deals) {
    std::vector<SiteLayer> layers = deal_layers(chosen, random);
    if (analyst_meets_quota(round_at(chosen, layers, {.belt = equipment.belt}), analyst, seed)) {
      return {.spec = chosen, .layers = std::move(layers), .equipment = std::move(equipment)};
    }
    if (deals % kDealsPerDig == 0) ++chosen.digs;
  }
}

Phrase hardship_of(int rank) {
  switch (rank) {
    case kRankOfEarlyHazards:
      return phrase("dig.rank.earlyHazards");
    case kRankOfFewerDigs:
      return phrase("dig.rank.fewerDigs");
    case kRankOfDearTools:
      return phrase("dig.rank.dearTools");
    case kRankOfShortBelt:
      return phrase("dig.rank.fewerTools");
    case kRankOfHighQuotas:
      return phrase("dig.rank.higherTargets");
    default:
      return phrase("dig.rank.gentle");
  }
}

bool is_in_use(HidePattern pattern) {
  return std::ranges::count(kWidePatterns, pattern, &PatternWithMisses::pattern) > 0 ||
         std::ranges::count(kDeepPatterns, pattern, &PatternWithMisses::pattern) > 0;
}

bool analyst_meets_quota(Round round, Analyst& analyst, std::uint64_t seed) {
  while (!round.is_over() && round.score() < round.rules().quota) {
    const std::optional<MoveAnalysis> analysis = analyst.analyse(position_of(round), seed);
    if (!analysis || !round.play(analysis->best())) return false;
  }
  return round.score() >= round.rules().quota;
}

}  // namespace gridbox::dig::expedition
