#include "graph/blueprint.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/words.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

Patch transformed(Patch patch, auto change) {
  for (StructRecord& record : patch.structs) record.tile = change(record.tile);
  for (auto& [from, to] : patch.connections) {
    from = change(from);
    to = change(to);
  }
  return patch;
}

template <class Item>
std::vector<Item> all_but(std::vector<Item> items, const std::vector<Item>& others) {
  std::erase_if(items,
                [&others](const Item& item) { return std::ranges::count(others, item) > 0; });
  return items;
}

/// The tiles of a straight line, with both ends.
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

Result<Patch> copy_of(const Network& network, const Area& area) {
  const auto is_copied = [&](StructId id) {
    return area.contains(network.tile(id)) && !traits(network.kind(id)).is_fixed;
  };
  Patch patch;
  network.for_each_in(area, [&](StructId id, Tile tile) {
    if (!is_copied(id) || patch.structs.size() > kMostCopied) return;
    patch.structs.push_back(unbuilt(network.kind(id), tile));
    network.for_each_receiver(id, [&](StructId to) {
      if (is_copied(to)) patch.connections.push_back({.from = tile, .to = network.tile(to)});
    });
  });
  if (patch.structs.empty()) return fail(words::kNothingToCopy);
  if (patch.structs.size() > kMostCopied) return fail(words::too_many_to_copy(kMostCopied));
  std::ranges::sort(patch.structs);  // The same order with any hash table.
  std::ranges::sort(patch.connections);

  Area bounds = Area::around(patch.structs.front().tile, 0);
  for (const StructRecord& record : patch.structs) bounds = bounds.with(record.tile);
  return moved_to(std::move(patch), {.x = -bounds.low.x - ((bounds.width() - 1) / 2),
                                     .y = -bounds.low.y - ((bounds.height() - 1) / 2)});
}

Patch layout_of(const World& world) {
  Patch layout = world.snapshot();
  std::erase_if(layout.structs, [](const StructRecord& it) { return traits(it.kind).is_fixed; });
  for (StructRecord& record : layout.structs) record = unbuilt(record.kind, record.tile);
  std::ranges::sort(layout.structs);
  std::ranges::sort(layout.connections);
  return layout;
}

Patch without(const Patch& patch, const Patch& other) {
  return {.structs = all_but(patch.structs, other.structs),
          .connections = all_but(patch.connections, other.connections)};
}

Patch rotated(Patch patch) {
  return transformed(std::move(patch), [](Tile tile) { return Tile{.x = -tile.y, .y = tile.x}; });
}

Patch moved_to(Patch patch, Tile center) {
  return transformed(std::move(patch), [center](Tile tile) {
    return Tile{.x = tile.x + center.x, .y = tile.y + center.y};
  });
}

Patch relocated(const World& world, StructId id, Tile to) {
  const Network& network = world.network();
  Patch patch{.structs = {unbuilt(network.kind(id), to)}};
  const auto keep = [&](StructId sender, Connection connection) {
    if (world.setting().terrain.is_reached(network.kind(sender), connection.from, connection.to)) {
      patch.connections.push_back(connection);
    }
  };
  network.for_each_sender(
      id, [&](StructId from) { keep(from, {.from = network.tile(from), .to = to}); });
  network.for_each_receiver(
      id, [&](StructId next) { keep(id, {.from = to, .to = network.tile(next)}); });
  return patch;
}

Result<Patch> chain(const World& world, Kind kind, Tile from, Tile to) {
  if (from == to) return fail(words::kDragToChain);
  if (!in_range(from, to, kLongestChain)) return fail(words::chain_is_too_long(kLongestChain));
  const Network& network = world.network();
  const Terrain& terrain = world.setting().terrain;
  Patch patch;
  const auto kind_at = [&](Tile tile) {
    const StructId id = network.find(tile);
    if (id != kNoStruct) return network.kind(id);
    patch.structs.push_back(unbuilt(kind, tile));
    return kind;
  };

  const std::vector<Tile> line = line_between(from, to);
  for (std::size_t here = 0; here + 1 < line.size();) {
    const Kind sender = kind_at(line[here]);
    std::size_t next = std::min(here + traits(sender).range, line.size() - 1);
    const auto is_stop = [&](Tile tile) {
      const bool is_free = network.find(tile) == kNoStruct && can_build_on(terrain.at(tile));
      return (tile == to || is_free) && terrain.is_reached(sender, line[here], tile);
    };
    while (next > here && !is_stop(line[next])) --next;
    if (next == here) return fail(words::chain_is_stuck(line[here + 1]));
    patch.connections.push_back({.from = line[here], .to = line[next]});
    here = next;
  }
  kind_at(to);
  return patch;
}

}  // namespace gridbox::graph
