#pragma once

#include <string>
#include <string_view>

#include "spill/formats/recolor.hpp"
#include "spill/game/game.hpp"

namespace gridbox::cli {

/// Returns the names and RGB values of the colours that the terminal game uses.
[[nodiscard]] std::vector<spill::NamedPaint> terminal_paints();

/// The key for each colour. The tenth colour is on the 0 key.
inline constexpr std::string_view kColorKeys = "1234567890";

/// Renders the board, the score and the prompt as text. Each cell shows its colour's key, so the
/// game also works without colour.
[[nodiscard]] std::string draw_game(const spill::Game& game, bool in_color);

}  // namespace gridbox::cli
