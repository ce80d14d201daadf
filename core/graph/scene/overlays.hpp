#pragma once

#include "graph/scene/shapes.hpp"
#include "graph/session/session.hpp"
#include "graph/world/blueprint.hpp"

/// Functions that draw on top of the network.
namespace gridbox::graph {

/// Marks the selection, the query with its diagnosis, and the keyboard cursor.
void draw_markers(ShapeList& shapes, const Session& session);

/// Covers the tiles that a struct can send to with rows of the given type.
void draw_reach(ShapeList& shapes, ShapeType type, const World& world, StructId sender);

/// Shows the reach of the struct that the player has just used or queried, if there is one.
void draw_recent_reach(ShapeList& shapes, const Session& session);

/// Shows what the player should add to the network and remove from it.
void draw_diff(ShapeList& shapes, const NetworkDiff& diff);

/// Shows the state of the player's gesture: what is tapped or lifted, the line to a struct that is
/// about to be built, and the magnifier.
void draw_gesture(ShapeList& shapes, const Session& session);

/// Shows what an action would do, before the player makes it.
void draw_action_preview(ShapeList& shapes, const World& world, const Action& action);

}  // namespace gridbox::graph
