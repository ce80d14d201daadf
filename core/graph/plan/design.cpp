#include "graph/plan/design.hpp"

#include <algorithm>

namespace gridbox::graph::plan {

Design Design::of_beacons(const Field& field) {
  Design design;
  for (int i = 0; i < field.beacons(); ++i) design.add(Kind::Beacon, field.beacon(i));
  return design;
}

Design Design::of(const Field& field, const Patch& network) {
  Design design = of_beacons(field);
  design.add(Kind::Command, field.command());
  const Area& area = field.puzzle().map.area;
  for (const auto& [tile, kind, balance] : network.structs) {
    const bool fits = area.contains(tile) && field.sites(kind).has(field.spot(tile));
    if (fits && !traits(kind).is_fixed) design.add(kind, field.spot(tile));
  }
  const auto index_of = [&](Tile tile) {
    const auto stands_there = [&](const Node& node) { return field.tile(node.spot) == tile; };
    return static_cast<int>(std::ranges::find_if(design.nodes, stands_there) -
                            design.nodes.begin());
  };
  for (const Connection& connection : network.connections) {
    const int from = index_of(connection.from);
    const int to = index_of(connection.to);
    if (std::max(from, to) < design.size() && design.can_link(from, to)) design.link(from, to);
  }
  return design;
}

int Design::cost() const {
  int cost = 0;
  for (const Node& node : nodes) cost += traits(node.kind).cost;
  return cost;
}

int Design::add(Kind kind, Spot spot) {
  nodes.push_back({.kind = kind, .spot = spot});
  return size() - 1;
}

void Design::link(int from, int to) {
  nodes[from].links[nodes[from].outbound++] = to;
  ++nodes[to].inbound;
}

void Design::unlink(int from, int to) {
  Node& sender = nodes[from];
  --sender.outbound;
  *std::ranges::find(sender.links, to) = sender.links[sender.outbound];
  --nodes[to].inbound;
}

Patch Design::patch(const Field& field) const {
  Patch patch;
  for (const Node& node : nodes) {
    const Tile tile = field.tile(node.spot);
    if (!traits(node.kind).is_fixed) patch.structs.push_back(unbuilt(node.kind, tile));
    for (const int to : node.receivers()) {
      patch.connections.push_back({.from = tile, .to = field.tile(nodes[to].spot)});
    }
  }
  const auto distance = [&field](Tile tile) {
    return std::pair(tile == Tile{} ? -1 : field.distance(field.spot(tile)), tile);
  };
  std::ranges::sort(patch.structs, {}, [&](const auto& record) { return distance(record.tile); });
  std::ranges::sort(patch.connections, {}, [&](const Connection& connection) {
    return std::pair(distance(connection.from), connection.to);
  });
  return patch;
}

int Design::settle(std::span<double> intake) const {
  constexpr double kNegligible = 1e-9;
  constexpr int kFewNodes = 64;
  std::array<double, kFewNodes> few{};
  std::vector<double> many(size() > kFewNodes ? size() : 0);
  const std::span<double> sent = many.empty() ? std::span<double>(few) : many;

  int passes = 0;
  for (bool is_stale = true; std::exchange(is_stale, false); ++passes) {
    for (int from = size() - 1; from >= 0; --from) {
      const Node& node = nodes[from];
      if (node.outbound == 0) continue;
      const double payload = traits(node.kind).payload;
      const double rise = std::min(payload, intake[from] / node.outbound) - sent[from];
      if (rise < kNegligible) continue;
      sent[from] += rise;
      for (const int to : node.receivers()) {
        intake[to] += rise;
        is_stale = is_stale || to > from;
      }
    }
  }
  return passes;
}

bool wins(const Field& field, const Design& design) {
  Patch built = design.patch(field);
  for (StructRecord& record : built.structs) record.balance = 0;
  Game game(Level{.puzzle = field.puzzle()}.start());
  return game.apply(action::Paste{std::move(built)}) && feeds_every_beacon(game);
}

}  // namespace gridbox::graph::plan
