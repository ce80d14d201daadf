#include "dig/round/position.hpp"

#include <algorithm>

#include "dig/round/sight.hpp"

namespace gridbox::dig {
namespace {

Knowledge knowledge_of(const Round& round, int layer) {
  const Hoard left = hoard_left(round, layer).value_or(Hoard{});
  Knowledge known{.finds_left = left.loot_tiles,
                  .worth = static_cast<double>(left.pebble) / std::max(1, left.loot_tiles)};
  const std::vector<TileSight> sights = look_at(round, layer);
  for (int tile = 0; const TileSight& sight : sights) {
    const Tiles one = Tiles::of(tile++);
    if (sight.digs == 0) known.holes |= one;
    if (sight.digs == 0 || sight.holds_pebble) known.shown |= one;
    if (sight.pebble > 0 || sight.holds_pebble == true) known.full |= one;
  }
  const Grid grid(round.size());
  for (const int hole : known.holes) {
    const Tiles around = grid.around(hole);
    const int dug = (around & known.full & known.holes).count();
    known.counts.push_back(
        {.tile = hole, .around = around, .pebble = sights[hole].clue.value_or(0) + dug});
  }
  return known;
}

double usual_effort_of(const Round& round) {
  const auto [softest, hardest] = round.terms().hardness;
  const int pick = round.mechanics().pick;
  double digs = 0;
  for (int points = softest; points <= hardest; ++points) {
    const int to_burst = (points + pick - 1) / pick;
    digs += to_burst;
  }
  return digs / (hardest - softest + 1);
}

}  // namespace

Position position_of(const Round& round) {
  Position position{.size = round.size(),
                    .layer = round.layer(),
                    .digs = round.digs_left(),
                    .acts = {Act::Dig},
                    .drop_cost = round.terms().drop_cost,
                    .drop_digs = false,
                    .usual_effort = usual_effort_of(round)};
  for (int z = 0; z < round.size().depth; ++z) position.layers.push_back(knowledge_of(round, z));
  for (const TileSight& sight : look_at(round, round.layer())) {
    position.efforts.push_back(sight.digs);
  }
  const Tiles holes = position.here().holes;
  if (holes.any() && round.check({.act = Act::Drop, .tile = *holes})) {
    position.acts.push_back(Act::Drop);
  }
  if (round.scans_left() > 0) position.acts.push_back(Act::Scan);
  return position;
}

Hunt hunt_of(const Round& round) {
  Hunt hunt{.size = round.size(), .layer = round.layer(), .digs = round.digs_left()};
  for (Spot spot; spot.layer <= round.layer(); ++spot.layer) {
    spot.tile = 0;
    for (const TileSight& sight : look_at(round, spot.layer)) {
      if (sight.digs == 0 && sight.clue) {
        hunt.readings.push_back({.hole = spot, .steps = *sight.clue});
      }
      ++spot.tile;
    }
  }
  return hunt;
}

}  // namespace gridbox::dig
