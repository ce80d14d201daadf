#include "spill/game/intro.hpp"

#include <array>

#include "spill/balance/par.hpp"

namespace gridbox::spill {
namespace {

struct IntroBoard {
  int side;
  std::string_view cells;
  std::optional<int> limit;
};

/// The first two have no limit, so they cannot be lost. The third brings in the limit, with moves
/// to spare.
constexpr std::array<IntroBoard, kIntroBoards> kIntroLayouts{{
    {.side = 3, .cells = "022221210", .limit = std::nullopt},
    {.side = 4, .cells = "2001003113312230", .limit = std::nullopt},
    {.side = 6, .cells = "133220032201002311220331311022310032", .limit = 12},
}};

}  // namespace

Intro Intro::at(int index) {
  const auto& [side, cells, limit] = kIntroLayouts[index];
  const Board board{.width = side, .height = side, .cells = from_digits(cells).value_or(Moves{})};
  return {.index = index, .game = Game(custom_setup(board, limit))};
}

std::optional<Color> Intro::pointed_color() const {
  const bool is_shown = index == 0 || (index == 1 && !game.is_begun());
  if (!is_shown || game.status() != GameStatus::Playing) return std::nullopt;
  return find_par(game.shown().snapshot()).moves.front();
}

}  // namespace gridbox::spill
