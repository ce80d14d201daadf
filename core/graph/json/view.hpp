#pragma once

#include "common/json.hpp"
#include "graph/scene/scene.hpp"

/// What the page shows. `web/graph/protocol.ts` has the matching types.
namespace gridbox::graph::json {

/// For the panels.
[[nodiscard]] Json view_of(const Session& session);

/// How to read a scene's binary data, and where its ground lies on the screen.
[[nodiscard]] Json frame_of(const Scene& scene, const Camera& camera);

/// The same for the minimap, with its beacons.
[[nodiscard]] Json minimap_of(const Minimap& minimap, const Game& game);

}  // namespace gridbox::graph::json
