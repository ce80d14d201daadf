#include "graph/frontier/view.hpp"

#include <algorithm>

#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

RescueView rescue_view(const RescuePlan& rescue, const World& world) {
  if (!rescue.network) return {};
  const auto [missing, surplus] = diff_layout(world, *rescue.network);
  return {.is_found = true,
          .adds = missing != Subgraph{},
          .removes = surplus != Subgraph{},
          .dark = rescue.dark};
}

/// `world` has every struct built, and `steady` is its flow.
BeaconAlert::Need need_of(const World& world, const SteadyState& steady, StructId beacon) {
  using enum BeaconAlert::Need;
  if (steady.inflow(beacon) == 0) return Connection;
  if (steady.is_fed(world, beacon)) return Time;
  int capacity = 0;
  world.network().for_each_sender(
      beacon, [&](StructId id) { capacity += spec_of(world.network().kind(id)).payload; });
  return steady.inflow(beacon) + kRateTolerance >= capacity ? Line : More;
}

BeaconAlert::News news_of(const FrontierRun& run, int beacon) {
  using enum BeaconAlert::News;
  const std::int64_t age = run.schedule_time() - schedule::arrival_of(beacon);
  if (age <= schedule::kSecondsOfWelcome) return Appeared;
  const bool is_larger = run.burns[beacon] > schedule::first_burn(run.terms.seed, beacon);
  return run.strain[beacon] < 0 && is_larger ? Grew : None;
}

std::vector<BeaconAlert> beacon_alerts(const FrontierSession& session) {
  const FrontierRun& run = session.run;
  std::vector<int> lacking;
  for (int i = 0; i < std::ssize(run.strain); ++i) {
    if (!is_safe(session.simulation, i)) lacking.push_back(i);
  }
  if (lacking.empty()) return {};
  std::ranges::sort(lacking, {}, [&run](int i) { return std::pair(-run.strain[i], i); });

  World finished = session.world();
  finished.finish_building();
  const SteadyState steady(finished);
  std::vector<BeaconAlert> alerts;
  alerts.reserve(lacking.size());
  for (const int i : lacking) {
    alerts.push_back(
        {.tile = run.map.sites[i],
         .need = need_of(finished, steady, finished.beacons()[i]),
         .news = news_of(run, i),
         .seconds_left = run.strain[i] > 0 ? std::optional(run.seconds_left(i)) : std::nullopt});
  }
  return alerts;
}

RunView run_view(const FrontierSession& session) {
  const FrontierRun& run = session.run;
  const World& world = session.world();
  RunView view{run.terms, run.score()};
  view.next_beacon = run.ticks_to_next_beacon();
  view.next_milestone = run.ticks_to_next_milestone();
  view.alerts = beacon_alerts(session);
  view.is_carried_over = run.carried_over.has_value();
  if (run.event) {
    view.event = {.kind = run.event->kind,
                  .has_begun = run.event->is_active_at(run.tick),
                  .seconds_left = run.event->seconds_left(run.tick),
                  .center = run.event->center};
  }
  if (const auto offer = run.offer()) {
    for (const Grant grant : *offer) view.offer.push_back(spec_of(grant));
    view.gift = gift_at(run.milestone());
  }
  view.is_lost = run.lost_beacon().has_value();
  if (!view.is_lost) return view;
  for (const ReplayFrame& frame : run.film) view.frames.push_back(frame.tick);
  if (session.rescue) view.rescue = rescue_view(*session.rescue, world);
  view.shows_rescue = session.shows_rescue;
  return view;
}

}  // namespace

FrontierView frontier_view(const Frontier& frontier, Day today) {
  const auto& [session, records, daily, runs] = frontier;
  FrontierView view{session_view(session), run_view(session), records,
                    daily_run_view(daily, today)};
  if (const DatedResult* const it = daily.find(daily.present_day(today))) {
    view.daily_score = it->score;
  }
  if (view.run.is_lost && !session.rescue) {
    view.question = {.run = session.run, .standing = session.world().snapshot()};
  }
  return view;
}

}  // namespace gridbox::graph
