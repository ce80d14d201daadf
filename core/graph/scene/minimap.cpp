#include <algorithm>

#include "graph/scene/scene.hpp"

namespace gridbox::graph {
namespace {

/// In the pixels of a camera, which `survey` turns into up to a third as many cells.
constexpr double kMinimapSide = 384;
constexpr int kMostCountedSingly = 2000;

/// Of a large network, only to the nearest chunk.
Area bounds_of(const Network& network) {
  Area bounds;
  if (network.size() <= kMostCountedSingly) {
    network.for_each([&](StructId id) { bounds = bounds.with(network.tile(id)); });
    return bounds;
  }
  network.count_by_chunk(Area::around({}, kMaxCoordinate), [&](Tile corner, int /*structs*/) {
    bounds =
        bounds.with(corner).with({.x = corner.x + kChunkSide - 1, .y = corner.y + kChunkSide - 1});
  });
  return bounds;
}

}  // namespace

Minimap overview(const Session& session) {
  const World& world = session.on_show().world();
  const Area structs = bounds_of(world.network());
  const Area area = session.run.bounds().value_or(structs.grown(12));
  const Camera camera{.center = middle_of(area),
                      .zoom = kMinimapSide / std::max(area.width(), area.height()),
                      .screen = {.x = kMinimapSide, .y = kMinimapSide}};
  return {.camera = camera,
          .ground = survey(world, camera, /*count_structs=*/true),
          .structs = structs};
}

}  // namespace gridbox::graph
