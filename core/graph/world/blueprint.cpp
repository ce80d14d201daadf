#include "graph/world/blueprint.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridbox::graph {
namespace {

Subgraph transformed(Subgraph subgraph, auto change) {
  for (PlacedStruct& placed : subgraph.structs) placed.tile = change(placed.tile);
  for (auto& [from, to] : subgraph.connections) {
    from = change(from);
    to = change(to);
  }
  return subgraph;
}

template <class Item>
std::vector<Item> all_but(std::vector<Item> items, const std::vector<Item>& others) {
  std::erase_if(items,
                [&others](const Item& item) { return std::ranges::count(others, item) > 0; });
  return items;
}

/// Returns the tiles on a straight line, including both ends.
std::vector<Tile> line_between(Tile from, Tile to) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  std::vector<Tile> line{from};
  for (int step = 1; step <= steps; ++step) {
    const auto along = [=](int a, int b) {
      return a + static_cast<int>(std::lround(static_cast<double>(b - a) * step / steps));
    };
    line.push_back({.x = along(from.x, to.x), .y = along(from.y, to.y)});
  }
  return line;
}

}  // namespace

Result<Subgraph> copy_area(const Network& network, const Area& area) {
  const auto is_copied = [&](StructId id) {
    return area.contains(network.tile(id)) && !spec_of(network.kind(id)).is_fixed;
  };
  Subgraph subgraph;
  network.for_each_in(area, [&](StructId id, Tile tile) {
    if (!is_copied(id) || subgraph.structs.size() > kMaxCopiedStructs) return;
    subgraph.structs.push_back(unbuilt(network.kind(id), tile));
    network.for_each_receiver(id, [&](StructId to) {
      if (is_copied(to)) subgraph.connections.push_back({.from = tile, .to = network.tile(to)});
    });
  });
  if (subgraph.structs.empty()) return fail(phrase("graph.refusal.nothingToCopy"));
  if (subgraph.structs.size() > kMaxCopiedStructs) {
    return fail(phrase("graph.refusal.tooManyToCopy", {{"most", kMaxCopiedStructs}}));
  }
  std::ranges::sort(subgraph.structs);  // Sorting makes the order independent of the hash table.
  std::ranges::sort(subgraph.connections);

  Area bounds = Area::around(subgraph.structs.front().tile, 0);
  for (const PlacedStruct& placed : subgraph.structs) bounds = bounds.with(placed.tile);
  return moved_to(std::move(subgraph), {.x = -bounds.low.x - ((bounds.width() - 1) / 2),
                                        .y = -bounds.low.y - ((bounds.height() - 1) / 2)});
}

Subgraph player_layout(const World& world) {
  Subgraph layout = world.snapshot();
  std::erase_if(layout.structs, [](const PlacedStruct& it) { return spec_of(it.kind).is_fixed; });
  for (PlacedStruct& placed : layout.structs) placed = unbuilt(placed.kind, placed.tile);
  std::ranges::sort(layout.structs);
  std::ranges::sort(layout.connections);
  return layout;
}

Subgraph without(const Subgraph& subgraph, const Subgraph& other) {
  return {.structs = all_but(subgraph.structs, other.structs),
          .connections = all_but(subgraph.connections, other.connections)};
}

NetworkDiff diff_layout(const World& world, const Subgraph& wanted) {
  const Subgraph layout = player_layout(world);
  return {.missing = without(wanted, layout), .surplus = without(layout, wanted)};
}

Subgraph rotated(Subgraph subgraph) {
  return transformed(std::move(subgraph),
                     [](Tile tile) { return Tile{.x = -tile.y, .y = tile.x}; });
}

Subgraph moved_to(Subgraph subgraph, Tile center) {
  return transformed(std::move(subgraph), [center](Tile tile) { return tile + center; });
}

Subgraph moved_struct(const World& world, StructId id, Tile to) {
  const Network& network = world.network();
  Subgraph subgraph{.structs = {unbuilt(network.kind(id), to)}};
  const auto keep = [&](StructId sender, Connection connection) {
    if (world.rules().terrain.can_reach(network.kind(sender), connection.from, connection.to)) {
      subgraph.connections.push_back(connection);
    }
  };
  network.for_each_sender(
      id, [&](StructId from) { keep(from, {.from = network.tile(from), .to = to}); });
  network.for_each_receiver(
      id, [&](StructId next) { keep(id, {.from = to, .to = network.tile(next)}); });
  return subgraph;
}

Result<Subgraph> plan_chain(const World& world, StructKind kind, Tile from, Tile to) {
  if (from == to) return fail(phrase("graph.refusal.chainNotDragged"));
  if (!in_range(from, to, kMaxChainLength)) {
    return fail(phrase("graph.refusal.chainTooLong", {{"most", kMaxChainLength}}));
  }
  const Network& network = world.network();
  const Terrain& terrain = world.rules().terrain;
  Subgraph subgraph;
  const auto kind_at = [&](Tile tile) {
    const StructId id = network.find(tile);
    if (id != kNoStruct) return network.kind(id);
    subgraph.structs.push_back(unbuilt(kind, tile));
    return kind;
  };

  const std::vector<Tile> line = line_between(from, to);
  for (std::size_t here = 0; here + 1 < line.size();) {
    const StructKind sender = kind_at(line[here]);
    std::size_t next = std::min(here + spec_of(sender).range, line.size() - 1);
    const auto is_stop = [&](Tile tile) {
      const bool is_free = network.find(tile) == kNoStruct && can_build_on(terrain.at(tile));
      return (tile == to || is_free) && terrain.can_reach(sender, line[here], tile);
    };
    while (next > here && !is_stop(line[next])) --next;
    if (next == here) return fail(phrase("graph.refusal.chainBlocked"));
    subgraph.connections.push_back({.from = line[here], .to = line[next]});
    here = next;
  }
  kind_at(to);
  return subgraph;
}

}  // namespace gridbox::graph
