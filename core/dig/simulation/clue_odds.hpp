#pragma once

#include <array>

#include "dig/analyst/position.hpp"

namespace gridbox::dig {

using TileOdds = std::array<double, TileSet::kCapacity>;

/// Returns the chance of pebble in each undug tile of a layer, as a perfect Minesweeper player
/// would work it out. It uses all the clues together and the count of finds left, but not the
/// pattern: every placement that fits is taken to be equally likely.
[[nodiscard]] TileOdds odds_from_clues(const LayerKnowledge& known, TileSet all_tiles);

}  // namespace gridbox::dig
