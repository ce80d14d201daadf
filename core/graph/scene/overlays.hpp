#pragma once

#include "graph/scene/shapes.hpp"
#include "graph/session/session.hpp"
#include "graph/world/blueprint.hpp"

/// Functions that draw on top of the network.
namespace gridbox::graph {

/// Marks the selection, the query with its diagnosis, and the keyboard cursor.
void draw_markers(ShapeList& shapes, const Session& session);

/// Shows what the player should add to the network and remove from it.
void draw_diff(ShapeList& shapes, const NetworkDiff& diff);

/// Shows what an action would do, before the player makes it.
void draw_action_preview(ShapeList& shapes, const World& world, const Action& action);

}  // namespace gridbox::graph
