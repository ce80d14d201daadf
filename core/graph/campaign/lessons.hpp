#pragma once

// What the campaign teaches by showing, beyond the guides in its level files.

#include <optional>

#include "graph/campaign/session.hpp"

namespace gridbox::graph {

/// Returns the piece that a level introduces, until the player starts to build there.
[[nodiscard]] std::optional<StructKind> new_piece_lesson(int number, const LevelSession& session);

/// In the first chapter, shows how to drag a struct that nothing can reach to a tile in reach. It
/// ends once the player has moved a struct.
[[nodiscard]] std::optional<TutorialStep> move_lesson(int number, const LevelSession& session);

}  // namespace gridbox::graph
