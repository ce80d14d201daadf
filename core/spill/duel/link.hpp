#pragma once

// The link that carries a game to the other player. `docs/formats.md` describes it.

#include <string>
#include <string_view>

#include "spill/duel/match.hpp"

namespace gridbox::spill::duel {

/// Returns the query string of a link to a game, from the player called `nickname`.
[[nodiscard]] std::string write_link(const Match& match, std::string_view nickname);

/// Reads a link and replays its moves. Returns the game as its receiver sees it, who is the player
/// to move.
[[nodiscard]] Result<Match> read_link(std::string_view query);

}  // namespace gridbox::spill::duel
