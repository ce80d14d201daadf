#include "dig/app/expedition_view.hpp"

#include "dig/rules/descriptions.hpp"

namespace gridbox::dig::expedition {
namespace {

SiteView view_of_site(const SiteSpec& spec) {
  return {spec, pebble_tiles_per_layer(spec.pattern), static_cast<int>(digs_for_quota(spec, 0)),
          description_of(spec.pattern)};
}

CampView view_of_camp(const Run& run) {
  const CampChoices camp = run.camp();
  CampView view{.spared = camp.equipment.digs, .belt_size = camp.belt_size};
  for (const Tool tool : camp.equipment.belt) view.belt.push_back(dig::view_of(tool));
  for (const auto [tool, price] : camp.offers) {
    view.offers.push_back({dig::view_of(tool), price, price <= camp.purse});
  }
  for (const Site& site : run.ahead) view.fork.push_back(view_of_site(site.spec));
  return view;
}

}  // namespace

ExpeditionView view_of(const ExpeditionState& state, Day today) {
  const Run& run = state.run;
  const DailyRunView daily = daily_run_view(state.daily, today);
  ExpeditionView view{.rank = run.route.rank,
                      .day = run.day,
                      .stage = run.stage,
                      .site_index = run.site_index(),
                      .so_far = RunSummary::of(run),
                      .is_practice = state.practice.has_value(),
                      .site = view_of_site(run.site.spec),
                      .round = dig::view_of(state.in_play()),
                      .should_drop_soon = should_drop_soon(state.in_play()),
                      .is_first_run = state.log.is_empty(),
                      .daily = {daily, daily.is_done ? state.last_daily : std::nullopt}};
  for (int rank = 1; rank <= kTopRank; ++rank) {
    view.ranks.push_back(
        {.hardship = hardship_of(rank), .is_open = rank <= state.highest_open_rank()});
    if (rank <= std::ssize(state.best)) view.ranks.back().best = state.best[rank - 1];
  }
  if (run.is_in_camp()) view.camp = view_of_camp(run);
  return view;
}

}  // namespace gridbox::dig::expedition
