#pragma once

// What the campaign teaches by showing, beyond the guides in its level files.

#include <optional>

#include "graph/campaign/session.hpp"

namespace gridbox::graph {

/// Returns the piece that a level introduces, until the player starts to build there.
[[nodiscard]] std::optional<StructKind> new_piece_lesson(int number, const LevelSession& session);

/// Returns the first part of the level's guide that the world lacks. The guide ends when the player
/// places a struct that is not in it.
[[nodiscard]] std::optional<TutorialStep> guide_step(const Subgraph& guide, const World& world);

/// In the first chapter, shows how to move a struct that nothing can reach to a tile in reach. It
/// ends once the player has moved a struct.
[[nodiscard]] std::optional<TutorialStep> move_lesson(int number, const LevelSession& session);

}  // namespace gridbox::graph
