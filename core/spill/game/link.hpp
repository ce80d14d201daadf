#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "spill/game/setup.hpp"

namespace gridbox::spill {

/// How a link holds a custom board: as a digit for each cell, or in less than half that length.
enum class CellFormat : std::uint8_t { Digits, Packed };

/// Returns the query string of a link to a game. The format is public: see `docs/formats.md`.
[[nodiscard]] std::string to_query(const GameSetup& setup, CellFormat format = CellFormat::Digits);
/// Like `to_query`, but returns nothing while the game's move limit is still unknown.
[[nodiscard]] std::optional<std::string> link_of(const GameSetup& setup);
[[nodiscard]] Result<GameSetup> from_query(std::string_view text);

}  // namespace gridbox::spill
