#include "spill/game/challenge.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "spill/coach/ladder.hpp"
#include "spill/words.hpp"

namespace gridbox::spill {

Board Challenge::board() const {
  if (!is_own_board()) return deal(shape, seed);
  return {.width = shape.width, .height = shape.height, .cells = cells, .start = shape.start};
}

Result<> check(const Challenge& challenge) {
  if (auto ok = check(challenge.shape); !ok || !challenge.is_own_board()) return ok;
  const auto [least, most] = std::ranges::minmax(challenge.cells);
  const int size = challenge.shape.width * challenge.shape.height;
  if (std::ssize(challenge.cells) != size) {
    return fail(words::wrong_cell_count(challenge.cells.size(), size));
  }
  if (most >= challenge.shape.colors) return fail(words::kTooManyColors);
  if (least == most) return fail(words::kAllOneColor);
  return {};
}

Challenge own_challenge(const Board& board, std::optional<int> limit) {
  const int colors = std::max(kMinDealColors, std::ranges::max(board.cells) + 1);
  return {.shape = {.width = board.width,
                    .height = board.height,
                    .colors = colors,
                    .start = board.start},
          .level = limit ? Level::Normal : Level::Zen,
          .limit = limit,
          .cells = board.cells};
}

Challenge daily_challenge(Day day) {
  return {.shape = {.width = 15, .height = 15, .colors = 6},
          .seed = static_cast<std::uint32_t>(Random(day).next()),
          .level = Level::Normal};
}

Challenge rung_challenge(int rung) {
  return {.shape = ladder()[rung].shape, .seed = ladder()[rung].seed, .level = Level::Perfect};
}

}  // namespace gridbox::spill
