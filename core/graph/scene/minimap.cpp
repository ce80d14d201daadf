#include <algorithm>

#include "graph/scene/scene.hpp"

namespace gridbox::graph {
namespace {

/// The size of the minimap's camera in pixels. The image has at most a third as many cells across.
constexpr double kMinimapSide = 384;
constexpr int kMaxStructsToScan = 2000;

/// Returns the bounding box of all structs. For a large network it is rounded out to whole chunks.
Area bounds_of(const Network& network) {
  Area bounds;
  if (network.size() <= kMaxStructsToScan) {
    network.for_each([&](StructId id) { bounds = bounds.with(network.tile(id)); });
    return bounds;
  }
  network.count_by_chunk(kWholeGrid, [&](Tile corner, int /*structs*/) {
    bounds = bounds.with(corner).with(corner + Tile{.x = kChunkSide - 1, .y = kChunkSide - 1});
  });
  return bounds;
}

}  // namespace

MinimapData minimap_of(const Session& session) {
  const World& world = session.shown().world();
  const Area structs = bounds_of(world.network());
  const Area area = world.rules().terrain.bounds().value_or(structs.grown(12));
  const Camera camera{.center = middle_of(area),
                      .zoom = kMinimapSide / std::max(area.width(), area.height()),
                      .screen = {.x = kMinimapSide, .y = kMinimapSide}};
  const GroundImage ground = render_ground(world, camera, /*count_structs=*/true);
  return {.side = kMinimapSide,
          .zoom = camera.zoom,
          .origin = camera.to_world({}),
          .ground = ground,
          .beacons = beacon_views(session.shown()),
          .structs = structs,
          .data = bytes_of(ground.cells)};
}

}  // namespace gridbox::graph
