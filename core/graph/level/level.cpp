#include "graph/level/level.hpp"

#include <algorithm>

namespace gridbox::graph {

World Level::start() const {
  World world({.terrain = {puzzle.map},
               .soil_percent = puzzle.soil_percent,
               .command_output = from_tenths(puzzle.command_output),
               .pieces = puzzle.pieces,
               .limits_storage = true});
  for (const auto& [tile, burn] : puzzle.beacons) world.add_beacon(tile, from_tenths(burn));
  return world;
}

int Level::stars_for(int cost) const {
  if (!stars || cost <= stars->three) return 3;
  return cost <= stars->two ? 2 : 1;
}

bool feeds_every_beacon(const Game& game) {
  const World& world = game.world();
  return !world.beacons().empty() && std::ranges::all_of(world.beacons(), [&](StructId beacon) {
    return game.steady().is_fed(world, beacon);
  });
}

}  // namespace gridbox::graph
