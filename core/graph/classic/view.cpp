#include "graph/classic/view.hpp"

#include "graph/world/checks.hpp"
#include "graph/world/yield_forecast.hpp"

namespace gridbox::graph {
namespace {

std::optional<FarmPreview> preview_farm(const World& world, const std::optional<Action>& pending) {
  const auto* const place = pending ? std::get_if<action::Place>(&*pending) : nullptr;
  if (place == nullptr || !spec_of(place->kind).works_soil()) return std::nullopt;
  if (!check_place(world, unbuilt(place->kind, place->tile))) return std::nullopt;
  const YieldForecast forecast = forecast_yield(world, place->kind, place->tile);
  return FarmPreview{.tile = place->tile,
                     .makes = to_units(forecast.makes),
                     .takes = to_units(forecast.takes),
                     .gain = to_units(forecast.makes - forecast.takes)};
}

}  // namespace

ClassicView classic_view(const ClassicSession& session) {
  const World& world = session.world();
  ClassicView view{session_view(session),    to_units(world.income()),
                   world.wealth(),           session.progress.absence,
                   session.next_milestone(), preview_farm(world, session.pending_action())};
  for (const Currency income : session.progress.chart) view.chart.push_back(to_units(income));
  for (const Currency income : session.progress.history) view.history.push_back(to_units(income));
  return view;
}

}  // namespace gridbox::graph
