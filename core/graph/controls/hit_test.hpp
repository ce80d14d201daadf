#pragma once

#include <optional>

#include "graph/controls/camera.hpp"
#include "graph/world/network.hpp"

namespace gridbox::graph {

/// Returns the tile under a point on the screen. If that tile is empty but a struct is within a few
/// pixels, it returns the struct's tile.
[[nodiscard]] Tile snap_to_struct(const Network& network, const Camera& camera, Point at);

/// Returns the tile of the nearest struct within a fingertip's radius of the point, if there is
/// one.
[[nodiscard]] std::optional<Tile> struct_under_finger(const Network& network, const Camera& camera,
                                                      Point at);

/// Returns the tile of the nearest struct within `pixels` of the point, if there is one. A struct
/// on the tile under the point always counts.
[[nodiscard]] std::optional<Tile> struct_within(double pixels, const Network& network,
                                                const Camera& camera, Point at);

/// Returns the connection nearest to a point on the screen, if one is within a few pixels.
[[nodiscard]] std::optional<Connection> connection_at(const Network& network, const Camera& camera,
                                                      Point at);

}  // namespace gridbox::graph
