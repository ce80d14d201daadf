#pragma once

#include <string>
#include <string_view>

#include "spill/game/setup.hpp"

namespace gridbox::spill {

/// Returns the query string of a link to a game. The format is public: see `docs/formats.md`.
[[nodiscard]] std::string to_query(const GameSetup& setup);
/// Like `to_query`, but returns nothing while the game's move limit is still unknown.
[[nodiscard]] std::optional<std::string> link_of(const GameSetup& setup);
[[nodiscard]] Result<GameSetup> from_query(std::string_view text);

}  // namespace gridbox::spill
