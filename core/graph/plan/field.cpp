#include "graph/plan/field.hpp"

#include <algorithm>

#include "graph/world/checks.hpp"

namespace gridbox::graph::plan {

Field::Field(const Level::Puzzle& puzzle) : puzzle_(puzzle) {
  puzzle.map.area.for_each_tile([this](Tile tile) { tiles_.push_back(tile); });
  const World world = Level{.puzzle = puzzle}.start();
  for (const Kind kind : puzzle.pieces) {
    for (const Tile at : tiles_) {
      if (check_place(world, unbuilt(kind, at))) sites_[std::to_underlying(kind)].add(spot(at));
    }
    if (traits(kind).max_outbound == 0) continue;
    carriers_.push_back(kind);
    find_reach(kind, world.setting());
  }
  find_reach(Kind::Command, world.setting());
  find_distances();
  for (Spots& sites : sites_) sites &= within(kEndless);
  sites_[std::to_underlying(Kind::Command)].add(command());
}

double Field::total_burn() const {
  double total = 0;
  for (int index = 0; index < beacons(); ++index) total += burn(index);
  return total;
}

Spots Field::spread(Kind kind, const Spots& from) const {
  Spots reached;
  from.for_each([&](Spot spot) { reached |= reach(kind, spot); });
  return reached;
}

Spots Field::around(Spot center, int margin) const {
  Spots square;
  Area::around(tile(center), margin).for_each_tile([&](Tile near) {
    if (puzzle_.map.area.contains(near)) square.add(spot(near));
  });
  return square;
}

/// Only lines to and from the Command Node's own tile matter for that kind.
void Field::find_reach(Kind kind, const Setting& setting) {
  std::vector<Spots>& reach = reach_[std::to_underlying(kind)];
  reach.resize(size());
  for (const Tile from : tiles_) {
    const bool is_command = kind == Kind::Command;
    if (is_command ? from != Tile{} : !can_build_on(puzzle_.map.at(from))) continue;
    Area::around(from, traits(kind).range).for_each_tile([&](Tile to) {
      const bool is_new = is_command ? to != from : to > from;
      if (!is_new || !can_build_on(puzzle_.map.at(to))) return;
      if (!setting.terrain.is_reached(kind, from, to)) return;
      reach[spot(from)].add(spot(to));
      reach[spot(to)].add(spot(from));
    });
  }
}

/// Dijkstra's algorithm, a whole cost at a time.
void Field::find_distances() {
  distances_.assign(size(), kEndless);
  std::vector<Spots> arrivals{reach(Kind::Command, command())};
  Spots seen;
  for (std::size_t cost = 0; cost < arrivals.size(); ++cost) {
    const Spots fresh = arrivals[cost] - seen;
    fresh.for_each([&](Spot spot) { distances_[spot] = static_cast<int>(cost); });
    within_.push_back(seen |= fresh);
    if (!fresh.any()) continue;
    for (const Kind kind : carriers_) {
      const std::size_t then = cost + traits(kind).cost;
      arrivals.resize(std::max(arrivals.size(), then + 1));
      arrivals[then] |= spread(kind, fresh & sites(kind));
    }
  }
}

}  // namespace gridbox::graph::plan
