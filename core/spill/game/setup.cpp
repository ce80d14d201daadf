#include "spill/game/setup.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/words.hpp"

namespace gridbox::spill {

Board GameSetup::board() const {
  if (!is_custom_board()) return deal(shape, seed);
  return {.width = shape.width, .height = shape.height, .cells = cells, .start = shape.start};
}

Result<> check(const GameSetup& setup) {
  if (auto ok = check(setup.shape); !ok || !setup.is_custom_board()) return ok;
  const auto [least, most] = std::ranges::minmax(setup.cells);
  const int size = setup.shape.width * setup.shape.height;
  if (std::ssize(setup.cells) != size) {
    return fail(words::wrong_cell_count(setup.cells.size(), size));
  }
  if (most >= setup.shape.colors) return fail(words::kTooManyColors);
  if (least == most) return fail(words::kAllOneColor);
  return {};
}

GameSetup custom_setup(const Board& board, std::optional<int> limit) {
  const int colors = std::max(kMinDealColors, std::ranges::max(board.cells) + 1);
  return {.shape = {.width = board.width,
                    .height = board.height,
                    .colors = colors,
                    .start = board.start},
          .level = limit ? Difficulty::Normal : Difficulty::Zen,
          .limit = limit,
          .cells = board.cells};
}

GameSetup daily_setup(Day day) {
  return {.shape = {.width = 15, .height = 15, .colors = 6},
          .seed = static_cast<std::uint32_t>(Random(day).next()),
          .level = Difficulty::Normal};
}

GameSetup rung_setup(int rung) {
  return {.shape = ladder()[rung].shape, .seed = ladder()[rung].seed, .level = Difficulty::Perfect};
}

}  // namespace gridbox::spill
