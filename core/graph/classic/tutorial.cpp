// The tutorial for Classic's first minute.

#include <algorithm>
#include <vector>

#include "graph/classic/session.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

constexpr Tile kFirstSite{.x = 0, .y = -3};

/// Returns the free tile in a struct's range that is farthest from it, among those near the middle
/// of a phone's screen.
std::optional<Tile> site_near(const Network& network, StructId id) {
  const Tile from = network.tile(id);
  const int range = spec_of(network.kind(id)).range;
  std::optional<Tile> best;
  Area{.low = {.x = -4, .y = -3}, .high = {.x = 3, .y = 2}}.for_each_tile([&](Tile tile) {
    if (network.find(tile) != kNoStruct || !in_range(from, tile, range)) return;
    if (!best || distance_squared(from, tile) > distance_squared(from, *best)) best = tile;
  });
  return best;
}

/// Returns the first allowed connection from one of `senders` to one of the unbuilt structs.
std::optional<Connection> first_allowed_connection(const World& world,
                                                   const std::vector<StructId>& senders,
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

std::optional<TutorialStep> ClassicSession::tutorial_step() const {
  if (!progress.guided) return std::nullopt;
  const World& world = simulation.world();
  using enum TutorialTaskKind;
  const Network& network = world.network();
  if (network.size() - world.building() >= 3) return TutorialStep{.action = Done};

  std::vector<StructId> active;  // After the reversal, a built farm comes before the Command Node.
  std::vector<StructId> building;
  network.for_each([&](StructId id) { (world.is_active(id) ? active : building).push_back(id); });
  std::ranges::reverse(active);
  const bool has_farm = active.size() > 1;

  if (has_farm && !progress.has_queried) {
    return TutorialStep{.action = Query, .target = network.tile(active.front())};
  }
  for (const StructId id : building) {
    if (is_being_built(world, id)) return TutorialStep{.action = Wait};
  }
  if (const auto connection = first_allowed_connection(world, active, building)) {
    return TutorialStep{
        .action = has_farm ? Feed : Connect, .target = connection->to, .source = connection->from};
  }
  if (has_farm) return TutorialStep{.action = Spread, .target = site_near(network, active.front())};
  return TutorialStep{.action = Place, .target = kFirstSite};
}

}  // namespace gridbox::graph
