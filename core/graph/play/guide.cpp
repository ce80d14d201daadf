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
std::optional<Connection> lifeline(const Network& network, const std::vector<StructId>& senders,
                                   const std::vector<StructId>& building) {
  for (const StructId from : senders) {
    for (const StructId to : building) {
      const Connection connection{.from = network.tile(from), .to = network.tile(to)};
      if (check_connect(network, connection)) return connection;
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
  if (const auto connection = lifeline(network, active, building)) {
    return {.step = has_farm ? Step::Feed : Step::Connect,
            .target = connection->to,
            .source = connection->from};
  }
  if (has_farm) return {.step = Step::Spread, .target = site_near(network, active.front())};
  return {.step = Step::Place, .target = kFirstSite};
}

}  // namespace gridbox::graph
