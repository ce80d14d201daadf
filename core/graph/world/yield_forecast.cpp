#include "graph/world/yield_forecast.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {

YieldForecast forecast_yield(const World& world, StructKind kind, Tile tile) {
  const WorldRules& rules = world.rules();
  YieldForecast result;
  if (!spec_of(kind).changes_soil()) return result;

  Soil trial = world.soil().copy_around(Area::around(tile, 3 * kMaxWorkRange));
  trial.add_worker(tile, kind);
  result.makes = trial.yield(tile, kind, rules);

  world.for_each_overlapping_farm(tile, kind, [&](StructId id) {
    const Tile at = world.network().tile(id);
    const StructKind farm = world.network().kind(id);
    const Currency loss = world.output(id) - trial.yield(at, farm, rules);
    result.takes += loss;
    if (loss != 0) result.losses.push_back({.tile = at, .amount = loss});
  });
  std::ranges::sort(result.losses, {}, [](const YieldForecast::FarmOutputLoss& loss) {
    return std::pair{-loss.amount, loss.tile};
  });
  return result;
}

}  // namespace gridbox::graph
