#pragma once

#include <cstdint>
#include <optional>

#include "spill/game/command.hpp"
#include "spill/game/game.hpp"

namespace gridbox::spill {

/// All that Color Spill keeps for a player.
struct Session {
  Options options = {};
  Look look = {};
  bool taught = false;  ///< Whether they have finished a game, and so know the rules.
  Game game;
  std::optional<Game> own_game = std::nullopt;  ///< Set aside, unfinished, to play a link's board.

  [[nodiscard]] static Session first(std::uint32_t seed);

  /// The one door for changes. A command that is refused changes nothing.
  Result<> apply(const Command& command);
};

}  // namespace gridbox::spill
