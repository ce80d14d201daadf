#include "dig/expedition/route.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gridbox::dig::expedition {
namespace {

/// A pattern, and the misses that a site allows for each layer of it. They are the analyst's mean,
/// and a little more where a player who ignores the pattern fares much worse.
struct Ground {
  Pattern pattern;
  double misses;
};

/// Of the wide ones, the first few are the easiest to learn.
constexpr std::uint32_t kPlainGrounds = 4;
constexpr std::array kWideGrounds{
    Ground{.pattern = {.method = Method::Pockets, .side = 7, .amount = 2}, .misses = 3.4},
    Ground{.pattern = {.method = Method::Fault, .side = 7, .amount = 3}, .misses = 3.4},
    Ground{.pattern = {.method = Method::Seam, .side = 7, .amount = 7}, .misses = 2.5},
    Ground{.pattern = {.method = Method::Ring, .side = 7, .amount = 6}, .misses = 1.9},
    Ground{.pattern = {.method = Method::Mirror, .side = 7, .amount = 4}, .misses = 4.6},
    Ground{.pattern = {.method = Method::Rooks, .side = 6, .amount = 0}, .misses = 3.5},
};
constexpr std::array kDeepGrounds{
    Ground{.pattern = {.method = Method::Seam, .side = 6, .amount = 4}, .misses = 2.2},
    Ground{.pattern = {.method = Method::Pockets, .side = 6, .amount = 1}, .misses = 2.1},
    Ground{.pattern = {.method = Method::Fossil, .side = 6, .amount = 0}, .misses = 1.7},
    Ground{.pattern = {.method = Method::Corners, .side = 6, .amount = 3}, .misses = 3.2},
    Ground{.pattern = {.method = Method::Ring, .side = 6, .amount = 4}, .misses = 2.1},
    Ground{.pattern = {.method = Method::Mirror, .side = 6, .amount = 2}, .misses = 3.2},
};

/// In the order of `Tool`. They follow what each tool saves, so that none is always the best buy.
constexpr std::array kPrices{16, 16, 6, 19, 36, 20, 3, 12, 10, 18, 24, 14, 20};
constexpr int kPriceSpread = 7;

/// The digs that each stop gives beyond those that its quota usually takes. Tools make up for the
/// fall.
constexpr std::array<double, kSites> kSlack{5, 3, 1.5, -0.5, -2, -3, -4, -4.5};
/// A deep site has up to this many fewer, and each site up to this much more or less, so that the
/// two differ.
constexpr int kDeepShortfall = 3;
constexpr double kSlackSpread = 2.5;
/// No site asks for perfect luck, even of a player with no tools.
constexpr int kFewestMisses = 1;

/// The stop where the first rank has its first hazard.
constexpr int kFirstHazard = 3;

// Each rank keeps the hardships of those before it.
constexpr int kRankOfEarlyHazards = 2;
constexpr int kRankOfFewerDigs = 3;
constexpr int kRankOfDearTools = 4;
constexpr int kRankOfShortBelt = 5;
constexpr int kRankOfHighQuotas = 6;

/// After this many unfair deals in a row, a site gets one more dig.
constexpr int kDealsPerDig = 30;

enum class Purpose : std::uint8_t { Grounds, Plot, Wares, Beds };

/// Each use of chance has its own stream, so that no choice of the player's shifts another.
Random stream(const Route& route, Purpose purpose, int stop, Shape shape) {
  std::uint64_t key = route.seed;
  for (const int part : {route.rank, static_cast<int>(purpose), stop, static_cast<int>(shape)}) {
    key = (key * 16) + part;
  }
  return Random(Random(key).next());
}

void shuffle(auto& items, std::size_t first, Random random) {
  for (std::size_t i = first; i + 1 < items.size(); ++i) {
    std::swap(items[i], items[i + random.below(static_cast<int>(items.size() - i))]);
  }
}

/// The first rank opens with a plain pattern of each shape.
Ground ground_at(const Route& route, int stop, Shape shape) {
  auto grounds = shape == Shape::Wide ? kWideGrounds : kDeepGrounds;
  if (shape == Shape::Wide) std::swap(grounds[0], grounds[route.seed % kPlainGrounds]);
  shuffle(grounds, route.rank == 1 ? 1 : 0, stream(route, Purpose::Grounds, 0, shape));
  return grounds[(shape == Shape::Wide ? stop : stop + grounds.size() - 1) % grounds.size()];
}

/// The first rank brings the hazards in one by one.
std::optional<Danger> danger_at(const Route& route, int stop, Random& random) {
  const int choice = random.below(4);
  if (route.rank >= kRankOfEarlyHazards || stop >= kFirstHazard + 3) {
    return choice < 3 ? std::optional(static_cast<Danger>(choice)) : std::nullopt;
  }
  if (stop < kFirstHazard) return std::nullopt;
  return static_cast<Danger>(stop - kFirstHazard);
}

/// Some sites are richer at the bottom than others.
std::vector<int> worths_at(const Route& route, int stop, Shape shape, Random& random) {
  const int lode = random.below(3);
  if (shape == Shape::Wide) {
    return stop == 0 && route.rank == 1 ? std::vector{5} : std::vector{3, 4 + lode};
  }
  const int richest = 8 + lode;
  return stop < kSites / 2 ? std::vector{4, 6, richest} : std::vector{3, 5, 7, richest + 1};
}

/// The share of a site's pebble that its quota asks for.
int quota_percent(const Route& route, int stop, Shape shape) {
  const int usual = shape == Shape::Wide ? 60 + (3 * stop) : 56 + (3 * stop);
  return usual + (route.rank >= kRankOfHighQuotas ? 8 : 0);
}

double slack_at(const Route& route, int stop, Shape shape, Random& random) {
  double slack = kSlack[stop] - (shape == Shape::Deep ? std::min(stop, kDeepShortfall) : 0);
  if (stop > 0) slack += ((2 * random.fraction()) - 1) * kSlackSpread;
  if (route.rank >= kRankOfFewerDigs) slack -= 1;
  return slack;
}

}  // namespace

Route Route::for_newcomer(std::uint32_t seed) { return {.seed = seed - (seed % kPlainGrounds)}; }

Route Route::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .rank = kRankOfEarlyHazards};
}

int Route::belt_size() const { return kLongestBelt - (rank >= kRankOfShortBelt ? 1 : 0); }

Plot Route::plot(int stop, Shape shape) const {
  Random random = stream(*this, Purpose::Plot, stop, shape);
  const Ground ground = ground_at(*this, stop, shape);
  Plot plot{.pattern = ground.pattern,
            .worths = worths_at(*this, stop, shape, random),
            .most_spared = stop + 1 < kSites ? kMostSpared : 0,
            .danger = danger_at(*this, stop, random)};
  plot.quota = ((plot.total() * quota_percent(*this, stop, shape)) + 50) / 100;
  const double digs = digs_for_quota(plot, ground.misses) + (plot.danger ? 0.5 : 0);
  plot.digs = static_cast<int>(std::lround(digs + slack_at(*this, stop, shape, random)));
  plot.digs = std::max(plot.digs, static_cast<int>(digs_for_quota(plot, 0)) + kFewestMisses);
  return plot;
}

std::vector<Ware> Route::wares(int stop, const Belt& belt) const {
  auto tools = kToolNames.values();
  Random random = stream(*this, Purpose::Wares, stop, Shape::Wide);
  shuffle(tools, 0, Random(random.next()));
  std::vector<Ware> wares;
  for (const Tool tool : tools) {
    const bool is_for_hazards = tool == Tool::Canary || tool == Tool::Helmet;
    const bool is_early = is_for_hazards && rank < kRankOfEarlyHazards && stop < kFirstHazard;
    if (holds(belt, tool) || is_early || wares.size() == 3) continue;
    wares.push_back(
        {.tool = tool, .price = kPrices[std::to_underlying(tool)] + random.below(kPriceSpread)});
  }
  if (rank >= kRankOfDearTools && stop > 1) return wares;
  // One is always free, and the others cost only what they are worth beyond it. At the first camp
  // a purse is nearly empty, so all three are.
  const int least = std::ranges::min(wares, {}, &Ware::price).price;
  for (Ware& ware : wares) ware.price = stop == 1 ? 0 : ware.price - least;
  return wares;
}

Site Route::deal(int stop, Shape shape, Outfit outfit, Analyst& analyst) const {
  Random random = stream(*this, Purpose::Beds, stop, shape);
  Plot chosen = plot(stop, shape);
  for (int deals = 1;; ++deals) {
    std::vector<Bed> beds = bury(chosen, random);
    if (reasoning_meets_quota(Site(chosen, beds, {.belt = outfit.belt}), analyst, seed)) {
      return {chosen, std::move(beds), std::move(outfit)};
    }
    if (deals % kDealsPerDig == 0) ++chosen.digs;
  }
}

std::string_view hardship_of(int rank) {
  switch (rank) {
    case kRankOfEarlyHazards:
      return "Hazards from the start.";
    case kRankOfFewerDigs:
      return "And a dig less at each site.";
    case kRankOfDearTools:
      return "And only the first tool is free.";
    case kRankOfShortBelt:
      return "And a belt for only two tools.";
    case kRankOfHighQuotas:
      return "And higher quotas.";
    default:
      return "One new thing at a time.";
  }
}

bool is_in_use(Pattern pattern) {
  return std::ranges::count(kWideGrounds, pattern, &Ground::pattern) > 0 ||
         std::ranges::count(kDeepGrounds, pattern, &Ground::pattern) > 0;
}

bool reasoning_meets_quota(Site site, Analyst& analyst, std::uint64_t seed) {
  while (!site.is_over() && site.won() < site.plot().quota) {
    const std::optional<Analysis> analysis = analyst.analyse(site.position(), seed);
    if (!analysis || !site.play(analysis->best())) return false;
  }
  return site.won() >= site.plot().quota;
}

}  // namespace gridbox::dig::expedition
