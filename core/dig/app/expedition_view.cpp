#include "dig/app/expedition_view.hpp"

#include "dig/expedition/site_plan.hpp"
#include "dig/expedition/tool_values.hpp"
#include "dig/rules/descriptions.hpp"

namespace gridbox::dig::expedition {
namespace {

SiteView view_of_site(const SiteSpec& spec) {
  return {spec, pebble_tiles_per_layer(spec.pattern), description_of(spec.pattern)};
}

CampView view_of_camp(const Run& run) {
  const CampChoices camp = run.camp();
  CampView view{.spared = camp.equipment.digs, .belt_size = camp.belt_size};
  const ToolBelt& belt = camp.equipment.belt;
  for (const Tool tool : kinds_on(belt)) {
    view.belt.push_back(dig::view_of(tool, level_of(belt, tool)));
  }
  for (const Tool tool : camp.offers) {
    const int level = std::min(kTopToolLevel, level_of(belt, tool) + 1);
    view.offers.push_back({dig::view_of(tool, level), partners_of(tool, belt),
                           needs_room(belt, camp.belt_size, tool)});
  }
  for (const Site& site : run.ahead) view.fork.push_back(view_of_site(site.spec));
  return view;
}

/// Adds the records, the treasures and the choices for a new run.
void add_career(const ExpeditionState& state, ExpeditionView& view) {
  for (int rank = 1; rank <= kTopRank; ++rank) {
    RankView& shown = view.ranks.emplace_back(
        RankView{.hardship = hardship_of(rank), .is_open = rank <= state.highest_open_rank()});
    if (rank <= std::ssize(state.best) && state.best[rank - 1] > 0) {
      shown.best = state.best[rank - 1];
    }
    if (rank <= std::ssize(state.earlier_best)) shown.earlier_best = state.earlier_best[rank - 1];
  }
  const Museum& museum = state.museum;
  for (const Treasure treasure : kTreasureNames.values()) {
    view.museum.push_back({.treasure = treasure,
                           .is_found = museum.has(treasure),
                           .way_to_find = way_to_find(treasure),
                           .unlocks = unlock_of(treasure)});
  }
  for (const Kit kit : kKitNames.values()) {
    view.kits.push_back({.kit = kit,
                         .is_open = museum.allows(kit),
                         .tools = tools_in(kit),
                         .quota_percent = quota_percent_of(kit)});
  }
  for (const RunVariant variant : kVariantNames.values()) {
    view.variants.push_back({.variant = variant, .is_open = museum.allows(variant)});
  }
}

}  // namespace

ExpeditionView view_of(const ExpeditionState& state, Day today) {
  const Run& run = state.run;
  ExpeditionView view{.rank = run.route.rank,
                      .variant = run.route.variant,
                      .kit = run.route.kit,
                      .stage = run.stage,
                      .site_index = run.site_index(),
                      .site_count = run.route.site_count(),
                      .so_far = RunSummary::of(run),
                      .is_practice = state.practice.has_value(),
                      .site = view_of_site(run.site.spec),
                      .round = dig::view_of(state.in_play()),
                      .should_drop_soon = should_drop_soon(state.in_play()),
                      .new_treasures = run.new_treasures,
                      .is_first_run = state.log.is_empty()};
  // A run that an earlier release began has passed its first sites without a boss.
  for (const SiteResult& visit : run.visits) view.bosses.push_back(visit.boss);
  if (run.stage == RunStage::Digging) view.bosses.push_back(run.site.spec.boss);
  for (int site = view.site_index + 1; site < view.site_count; ++site) {
    view.bosses.push_back(run.route.boss_at(site));
  }
  add_career(state, view);
  if (run.day) view.daily = daily_puzzle_view(state.daily, today);
  const DatedResult* const result = state.daily.in_play();
  if (result != nullptr && !result->expert) view.question = AskDailyScore{result->day};
  if (run.is_in_camp()) view.camp = view_of_camp(run);
  return view;
}

}  // namespace gridbox::dig::expedition
