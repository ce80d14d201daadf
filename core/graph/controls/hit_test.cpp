#include "graph/controls/hit_test.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr double kReachPixels = 12;
constexpr double kFingerPixels = 22;
constexpr double kMaxReachTiles = 4;

/// Returns how far from its target a click may land, in tiles.
double reach(const Camera& camera) { return std::min(kMaxReachTiles, kReachPixels / camera.zoom); }

double distance_to_line(Point point, Point from, Point to) {
  const Point along{.x = to.x - from.x, .y = to.y - from.y};
  const double projection = ((point.x - from.x) * along.x) + ((point.y - from.y) * along.y);
  const double share =
      std::clamp(projection / ((along.x * along.x) + (along.y * along.y)), 0.0, 1.0);
  return distance(point, {.x = from.x + (share * along.x), .y = from.y + (share * along.y)});
}

// Both searches break ties by tile order, so the result does not depend on the order of the visits.

Tile snap_within(double tiles, const Network& network, const Camera& camera, Point at) {
  const Tile tile = camera.tile_at(at);
  if (network.find(tile) != kNoStruct) return tile;

  std::pair best{tiles, tile};
  network.for_each_in(
      Area::around(tile, static_cast<int>(std::ceil(best.first))), [&](StructId /*id*/, Tile near) {
        best = std::min(best, {distance(camera.to_world(at), center_of(near)), near});
      });
  return best.second;
}

}  // namespace

Tile snap_to_struct(const Network& network, const Camera& camera, Point at) {
  return snap_within(reach(camera), network, camera, at);
}

std::optional<Tile> struct_under_finger(const Network& network, const Camera& camera, Point at) {
  return struct_within(std::min(1.2 * camera.zoom, kFingerPixels), network, camera, at);
}

std::optional<Tile> struct_within(double pixels, const Network& network, const Camera& camera,
                                  Point at) {
  const Tile tile =
      snap_within(std::min(kMaxReachTiles, pixels / camera.zoom), network, camera, at);
  return network.find(tile) == kNoStruct ? std::nullopt : std::optional(tile);
}

std::optional<Connection> connection_at(const Network& network, const Camera& camera, Point at) {
  std::pair<double, std::optional<Connection>> best{reach(camera), std::nullopt};
  const Area senders =
      Area::around(camera.tile_at(at), kMaxRange + static_cast<int>(kMaxReachTiles));
  network.for_each_in(senders, [&](StructId id, Tile from) {
    network.for_each_receiver(id, [&](StructId receiver) {
      const Tile to = network.tile(receiver);
      const double gap = distance_to_line(camera.to_world(at), center_of(from), center_of(to));
      best = std::min(best, {gap, Connection{.from = from, .to = to}});
    });
  });
  return best.second;
}

}  // namespace gridbox::graph
