#include "graph/play/guide.hpp"

#include <algorithm>
#include <vector>

#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

using Step = Lesson::Step;

constexpr Tile kFirstSite{.x = 0, .y = -3};

/// A free tile that a struct can reach, as far from it as stays near the middle of a phone's
/// screen.
std::optional<Tile> site_near(const Network& network, StructId id) {
  const Tile from = network.tile(id);
  const int range = traits(network.kind(id)).range;
  std::optional<Tile> best;
  Area{.low = {.x = -4, .y = -3}, .high = {.x = 3, .y = 2}}.for_each_tile([&](Tile tile) {
    if (network.find(tile) != kNoStruct || !in_range(from, tile, range)) return;
    if (!best || distance_squared(from, tile) > distance_squared(from, *best)) best = tile;
  });
  return best;
}

/// A connection that would get a farm built, from the first of `senders` that can make one.
std::optional<Connection> lifeline(const World& world, const std::vector<StructId>& senders,
                                   const std::vector<StructId>& building) {
  const Network& network = world.network();
  for (const StructId from : senders) {
    for (const StructId to : building) {
      const Connection connection{.from = network.tile(from), .to = network.tile(to)};
      if (check_connect(world, connection)) return connection;
    }
  }
  return std::nullopt;
}

bool is_being_built(const World& world, StructId id) {
  bool fed = false;
  world.network().for_each_sender(id, [&](StructId from) { fed = fed || world.is_active(from); });
  return fed;
}

}  // namespace

Lesson next_lesson(const World& world, bool has_queried) {
  const Network& network = world.network();
  if (network.size() - world.building() >= 3) return {.step = Step::Done};

  std::vector<StructId> active;  // The farm, if there is one, and then the Command Node.
  std::vector<StructId> building;
  network.for_each([&](StructId id) { (world.is_active(id) ? active : building).push_back(id); });
  std::ranges::reverse(active);
  const bool has_farm = active.size() > 1;

  if (has_farm && !has_queried) {
    return {.step = Step::Query, .target = network.tile(active.front())};
  }
  for (const StructId id : building) {
    if (is_being_built(world, id)) return {.step = Step::Wait};
  }
  if (const auto connection = lifeline(world, active, building)) {
    return {.step = has_farm ? Step::Feed : Step::Connect,
            .target = connection->to,
            .source = connection->from};
  }
  if (has_farm) return {.step = Step::Spread, .target = site_near(network, active.front())};
  return {.step = Step::Place, .target = kFirstSite};
}

std::optional<Lesson> next_lesson(const World& world, const Patch& guide) {
  // A struct of the player's own means that they are finding their own way.
  const Network& network = world.network();
  int guided_cost = 0;
  for (const auto& [tile, kind, balance] : guide.structs) {
    guided_cost += network.find(tile) == kNoStruct ? 0 : traits(kind).cost;
  }
  if (world.cost() != guided_cost) return std::nullopt;

  for (const auto& [tile, kind, balance] : guide.structs) {
    if (network.find(tile) == kNoStruct) {
      return Lesson{.step = Step::Place, .target = tile, .piece = kind};
    }
  }
  for (const Connection& connection : guide.connections) {
    if (!check_connect(world, connection)) continue;
    return Lesson{.step = Step::Connect, .target = connection.to, .source = connection.from};
  }
  return std::nullopt;
}

}  // namespace gridbox::graph
