#pragma once

// What the page shows about gestures: the one that it demonstrates, and the one under way.

#include <optional>
#include <vector>

#include "graph/session/session.hpp"

namespace gridbox::graph {

/// Where the page's pointing hand taps, or where it drags from and to, as positions on the screen.
struct HandView {
  Point at;
  std::optional<Point> to = std::nullopt;
  bool holds = false;  ///< Whether it rests until the struct lifts, before it drags.
};
BOOST_DESCRIBE_STRUCT(HandView, (), (at, to, holds))

/// The struct that the player is dragging across the map, either to build it or to move it.
struct CarriedView {
  StructKind kind = StructKind::Farm;
  Point at;  ///< The screen position of the tile that it is over.
  bool is_moved = false;
  bool loses_balance = false;  ///< Whether a built struct would have to be built again there.
  bool is_magnified = false;   ///< Whether the magnifier already shows it.
};
BOOST_DESCRIBE_STRUCT(CarriedView, (), (kind, at, is_moved, loses_balance, is_magnified))

/// Returns nothing during a drag and while the keyboard is in use.
[[nodiscard]] std::optional<HandView> hand_view(const std::optional<ShownGesture>& gesture,
                                                const Session& session);

[[nodiscard]] std::optional<CarriedView> carried_view(const Session& session);

/// Returns the structs to which a tap would now connect the queried struct.
[[nodiscard]] std::vector<Tile> tap_targets(const Session& session);

}  // namespace gridbox::graph
