#include "dig/expedition/route.hpp"

#include <algorithm>
#include <utility>

#include "common/query.hpp"

namespace gridbox::dig::expedition {
namespace {

/// A link holds the locked tools as a number, with a bit for each `Tool`.
constexpr std::uint32_t kEveryTool = (1U << kToolNames.words.size()) - 1;

constexpr std::uint32_t bit_of(Tool tool) { return 1U << std::to_underlying(tool); }

}  // namespace

ToolBelt tools_in(Kit kit) {
  switch (kit) {
    case Kit::Blaster:
      return {Tool::Charge, Tool::Basket};
    case Kit::Scout:
      return {Tool::Lantern, Tool::Magnifier};
    case Kit::Ringer:
      return {Tool::Charm, Tool::Bell};
    case Kit::Miner:
      return {Tool::Auger, Tool::Basket};
    case Kit::None:
      break;
  }
  return {};
}

Route Route::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .variant = RunVariant::Sprint};
}

Result<Route> Route::from_query(std::string_view text) {
  QueryString query(text);
  Route route{.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX)};
  if (query.has("rank")) route.rank = query.integer("rank", 1, kTopRank);
  if (query.has("rules")) route.variant = query.choice("rules", kVariantNames);
  if (query.has("kit")) route.kit = query.choice("kit", kKitNames);
  const std::uint32_t locked = query.has("locked") ? query.integer("locked", 0U, kEveryTool) : 0;
  for (const Tool tool : kToolNames.values()) {
    if ((locked & bit_of(tool)) != 0) route.locked.push_back(tool);
  }
  if (auto ok = query.status(); !ok) return fail(ok.error());
  return route;
}

std::string Route::to_query() const {
  std::string query = "seed=" + std::to_string(seed) + "&rank=" + std::to_string(rank);
  if (variant != RunVariant::Standard) query += "&rules=" + std::string(kVariantNames.of(variant));
  if (kit != Kit::None) query += "&kit=" + std::string(kKitNames.of(kit));
  std::uint32_t bits = 0;
  for (const Tool tool : locked) bits |= bit_of(tool);
  return bits == 0 ? query : query + "&locked=" + std::to_string(bits);
}

std::optional<Boss> Route::boss_at(int site_index) const {
  const int usual_gap = variant == RunVariant::BossRush ? 2 : 4;
  const int gap = std::min(usual_gap, site_count());
  if ((site_index + 1) % gap != 0) return std::nullopt;
  auto bosses = kBossNames.values();
  shuffle_from(0, bosses, random_for(RouteDraw::Bosses));
  return bosses[site_index / gap];
}

Random Route::random_for(RouteDraw use, int site_index, SiteKind kind) const {
  std::uint64_t key = seed;
  for (const int part : {rank, static_cast<int>(use), site_index, static_cast<int>(kind)}) {
    key = (key * 16) + part;
  }
  return Random(Random(key).next());
}

Phrase hardship_of(int rank) {
  switch (rank) {
    case kRankOfEarlyHazards:
      return phrase("dig.rank.earlyHazards");
    case kRankOfFewerDigs:
      return phrase("dig.rank.fewerDigs");
    case kRankOfFewerOffers:
      return phrase("dig.rank.fewerOffers");
    case kRankOfShortBelt:
      return phrase("dig.rank.fewerTools");
    case kRankOfHighQuotas:
      return phrase("dig.rank.higherTargets");
    default:
      return phrase("dig.rank.gentle");
  }
}

}  // namespace gridbox::dig::expedition
