#pragma once

#include "graph/scene/shapes.hpp"
#include "graph/session/session.hpp"
#include "graph/world/blueprint.hpp"

/// Functions that draw on top of the network.
namespace gridbox::graph {

/// Marks the selection, the query with its diagnosis, and the keyboard cursor.
void draw_markers(ShapeList& shapes, const Session& session);

/// Tells the player to click on `target`, or to drag to it if there is a `source`.
void draw_prompt(ShapeList& shapes, std::optional<Tile> source, std::optional<Tile> target);

/// Shows what the player should add to the network and remove from it.
void draw_diff(ShapeList& shapes, const NetworkDiff& diff);

/// Shows what an action would do, before the player makes it.
void draw_action_preview(ShapeList& shapes, const World& world, const Action& action);

}  // namespace gridbox::graph
