#pragma once

#include <optional>

#include "graph/play/camera.hpp"
#include "graph/world/network.hpp"
#include "graph/world/patch.hpp"

namespace gridbox::graph {

/// The tile under a point of the screen; or, if that is empty and tiles are smaller than a finger,
/// that of the nearest struct within a finger's reach.
[[nodiscard]] Tile snap_to_struct(const Network& network, const Camera& camera, Point at);

/// The struct that a finger, which is wider than a small tile, may have meant to drag from.
[[nodiscard]] std::optional<Tile> struct_under_finger(const Network& network, const Camera& camera,
                                                      Point at);

/// The beacon that a tap just missed. The middle of a tile beside it can still be hit.
[[nodiscard]] std::optional<Tile> beacon_under_finger(const Network& network, const Camera& camera,
                                                      Point at);

/// The connection that passes closest to a point of the screen, if one is within reach.
[[nodiscard]] std::optional<Connection> connection_at(const Network& network, const Camera& camera,
                                                      Point at);

}  // namespace gridbox::graph
