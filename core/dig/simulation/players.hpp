#pragma once

#include "common/random.hpp"
#include "dig/expedition/camp_advice.hpp"

/// Simulated players of Expedition who are weaker than the analyst.
namespace gridbox::dig::expedition {

/// Chooses a move without reading any clue or using any tool. It splits its digs evenly among the
/// layers.
[[nodiscard]] Move blind_move(const Position& position, Random& random);

/// Chooses a move from single clues, without knowing the site's pattern. It avoids hazards, and
/// uses a tool when no tile looks promising.
[[nodiscard]] Move clue_move(const Position& position, Random& random);

/// Returns the cheapest tool on offer, if the belt has room and the player can afford it.
[[nodiscard]] std::optional<ToolPurchase> cheapest_purchase(const CampChoices& camp);

/// Returns the site at which `clue_move` does better in a few trial rounds. This imitates a
/// player's experience.
[[nodiscard]] SiteKind safer_site(const CampChoices& camp, Random& random);

}  // namespace gridbox::dig::expedition
