#pragma once

#include <string>
#include <string_view>

#include "spill/game/game.hpp"

namespace gridbox::cli {

/// The names of the terminal's paints, in the order of their keys.
inline constexpr std::string_view kPaintNames =
    "red,yellow,blue,green,purple,orange,pink,aqua,brown,grey";

/// The tenth colour is on the 0 key.
inline constexpr std::string_view kColorKeys = "1234567890";

/// The board, the score and what to do next. Each square shows its key, so colour is never needed.
[[nodiscard]] std::string draw_game(const spill::Game& game, bool in_color);

}  // namespace gridbox::cli
