#pragma once

#include "graph/play/session.hpp"
#include "graph/scene/sheet.hpp"

namespace gridbox::graph {

/// What the player is pointed to: the query and its diagnosis, a lesson, a hint, Frontier's timers
/// and rescue, and the cursor.
void draw_guidance(Sheet& sheet, const Session& session);

/// What an action would do, in advance.
void draw_intent(Sheet& sheet, const World& world, const Action& action);

}  // namespace gridbox::graph
