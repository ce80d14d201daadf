#pragma once

#include <string>
#include <string_view>

#include "spill/editor/paints.hpp"
#include "spill/game/game.hpp"

namespace gridbox::cli {

/// What the terminal's colours are called, and how they look.
[[nodiscard]] std::vector<spill::NamedPaint> terminal_paints();

/// The tenth colour is on the 0 key.
inline constexpr std::string_view kColorKeys = "1234567890";

/// The board, the score and what to do next. Each square shows its key, so colour is never needed.
[[nodiscard]] std::string draw_game(const spill::Game& game, bool in_color);

}  // namespace gridbox::cli
