#include "graph/world/forecast.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {

Forecast forecast(const World& world, Kind kind, Tile tile) {
  const Setting& setting = world.setting();
  Forecast result;
  if (!traits(kind).changes_soil()) return result;

  Soil trial = world.soil().excerpt(Area::around(tile, 3 * kLongestWorkRange));
  trial.add_worker(tile, kind);
  result.makes = trial.yield(tile, kind, setting);

  world.for_each_rival(tile, kind, [&](StructId id) {
    const Tile at = world.network().tile(id);
    const Kind rival = world.network().kind(id);
    const Currency loss = world.output(id) - trial.yield(at, rival, setting);
    result.takes += loss;
    if (loss != 0) result.losses.push_back({.tile = at, .amount = loss});
  });
  std::ranges::sort(result.losses, {},
                    [](const Forecast::Loss& loss) { return std::pair{-loss.amount, loss.tile}; });
  return result;
}

}  // namespace gridbox::graph
