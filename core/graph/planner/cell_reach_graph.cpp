#include "graph/planner/cell_reach_graph.hpp"

#include <algorithm>

#include "graph/world/checks.hpp"

namespace gridbox::graph::planner {

CellReachGraph::CellReachGraph(const Level::Puzzle& puzzle) : puzzle_(puzzle) {
  puzzle.map.area.for_each_tile([this](Tile tile) { tiles_.push_back(tile); });
  const World world = Level{.puzzle = puzzle}.start();
  for (const StructKind kind : puzzle.pieces) {
    for (const Tile at : tiles_) {
      if (check_place(world, unbuilt(kind, at))) sites_[std::to_underlying(kind)].add(cell(at));
    }
    if (spec_of(kind).max_outbound == 0) continue;
    carriers_.push_back(kind);
    find_reach(kind, world.rules());
  }
  find_reach(Command, world.rules());
  find_distances();
  for (CellSet& sites : sites_) sites &= within(kInfinity);
  sites_[std::to_underlying(Command)].add(command());
}

double CellReachGraph::total_burn() const {
  double total = 0;
  for (int index = 0; index < beacons(); ++index) total += burn(index);
  return total;
}

CellSet CellReachGraph::spread(StructKind kind, const CellSet& from) const {
  CellSet reached;
  from.for_each([&](Cell cell) { reached |= reach(kind, cell); });
  return reached;
}

CellSet CellReachGraph::around(Cell center, int margin) const {
  CellSet square;
  Area::around(tile(center), margin).for_each_tile([&](Tile near) {
    if (puzzle_.map.area.contains(near)) square.add(cell(near));
  });
  return square;
}

/// Fills in `reach_` for one kind. For the Command Node, only its own tile is used as a sender.
void CellReachGraph::find_reach(StructKind kind, const WorldRules& rules) {
  std::vector<CellSet>& reach = reach_[std::to_underlying(kind)];
  reach.resize(size());
  for (const Tile from : tiles_) {
    const bool is_command = kind == Command;
    if (is_command ? from != Tile{} : !can_build_on(puzzle_.map.at(from))) continue;
    Area::around(from, spec_of(kind).range).for_each_tile([&](Tile to) {
      const bool is_new = is_command ? to != from : to > from;
      if (!is_new || !can_build_on(puzzle_.map.at(to))) return;
      if (!rules.terrain.can_reach(kind, from, to)) return;
      reach[cell(from)].add(cell(to));
      reach[cell(to)].add(cell(from));
    });
  }
}

/// Runs Dijkstra's algorithm from the Command Node, with one bucket of cells for each cost.
void CellReachGraph::find_distances() {
  distances_.assign(size(), kInfinity);
  std::vector<CellSet> arrivals{reach(Command, command())};
  CellSet seen;
  for (std::size_t cost = 0; cost < arrivals.size(); ++cost) {
    const CellSet fresh = arrivals[cost] - seen;
    fresh.for_each([&](Cell cell) { distances_[cell] = static_cast<int>(cost); });
    within_.push_back(seen |= fresh);
    if (!fresh.any()) continue;
    for (const StructKind kind : carriers_) {
      const std::size_t then = cost + spec_of(kind).cost;
      arrivals.resize(std::max(arrivals.size(), then + 1));
      arrivals[then] |= spread(kind, fresh & sites(kind));
    }
  }
}

}  // namespace gridbox::graph::planner
