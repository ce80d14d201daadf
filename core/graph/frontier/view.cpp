#include "graph/frontier/view.hpp"

#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

RescueView rescue_view(const RescuePlan& rescue, const World& world) {
  if (!rescue.network) return {};
  const bool adds = diff_layout(world, *rescue.network).missing != Subgraph{};
  return {.is_found = true, .adds = adds, .dark = rescue.dark};
}

RunView run_view(const FrontierSession& session) {
  const FrontierRun& run = session.run;
  const World& world = session.world();
  RunView view{run.terms, run.score()};
  view.next_beacon = run.ticks_to_next_beacon();
  if (run.tick < FrontierRun::kLastEventTick) {
    constexpr int kInterval = FrontierRun::kTicksPerMilestone;
    view.next_milestone = kInterval - (run.tick % kInterval);
  }
  for (std::size_t i = 0; i < run.strain.size() && !run.terms.is_calm; ++i) {
    if (is_lit(world, session.simulation.steady(), world.beacons()[i])) continue;
    const int time = (run.max_strain() - run.strain[i] + 1) / 2;
    view.least_time = std::min(view.least_time.value_or(time), time);
  }
  if (const auto offer = run.offer()) {
    for (const Grant grant : *offer) view.offer.push_back(kGrants[std::to_underlying(grant)]);
    view.gift = gift_at(static_cast<int>(run.grants.size()));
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
