#pragma once

#include "common/random.hpp"
#include "dig/expedition/counsel.hpp"

/// Simulated players who are weaker than the analyst.
namespace gridbox::dig::expedition {

/// Reads no clue, and uses no tool. It shares its digs evenly among the layers.
[[nodiscard]] Move blind_move(const Position& position, Random& random);

/// Reads each clue by itself, and knows nothing of the hide method. It minds the hazards, and uses
/// its tools when it has no lead.
[[nodiscard]] Move clue_move(const Position& position, Random& random);

/// The cheapest tool on offer, while the belt has room and the purse can pay.
[[nodiscard]] std::optional<Purchase> cheapest_purchase(const Camp& camp);

/// The site of the kind in which `clue_move` fares better, as a player knows from experience.
[[nodiscard]] Shape safer_shape(const Camp& camp, Random& random);

}  // namespace gridbox::dig::expedition
