#pragma once

// What Home shows of each game. It is derived from the games' saves, and stores nothing itself.

#include "saves/records.hpp"

namespace gridbox::saves {

/// Where the player is on a game's main path.
struct PlayerPlace {
  Phrase text;
  std::int64_t done = 0;  ///< The progress bar shows `done` out of `total`.
  std::int64_t total = 1;
};
BOOST_DESCRIBE_STRUCT(PlayerPlace, (), (text, done, total))

/// The places, by the route of each game, and of Duel. A game that is not begun has none.
using PlayerPlaces = std::map<std::string, PlayerPlace>;

[[nodiscard]] PlayerPlaces find_player_places(const SaveTexts& saves);

}  // namespace gridbox::saves
