#pragma once

#include "common/random.hpp"
#include "dig/expedition/camp_advice.hpp"

/// Simulated players of Expedition who are weaker than the analyst.
namespace gridbox::dig::expedition {

/// Chooses a move without reading any number or aiming any tool. It digs the pebble that it has
/// been shown, and otherwise any tile that is not marked empty. It splits its digs evenly among the
/// layers.
[[nodiscard]] Move blind_move(const Position& position, Random& random);

/// Chooses a move as a strong Minesweeper player would, from all the numbers together, but without
/// knowing the site's pattern. It avoids hazards, and uses a tool when no tile looks promising.
[[nodiscard]] Move clue_move(const Position& position, Random& random);

/// Returns the site at which `clue_move` does better in a few trial rounds. This imitates a
/// player's experience.
[[nodiscard]] SiteKind safer_site(const CampChoices& camp, Random& random);

}  // namespace gridbox::dig::expedition
