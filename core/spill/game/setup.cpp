#include "spill/game/setup.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "spill/balance/ladder.hpp"

namespace gridbox::spill {

Result<> check(const BoardSpec& shape) {
  for (const int side : {shape.width, shape.height}) {
    if (side >= kMinDealSide && side <= kMaxDealSide) continue;
    return fail(phrase("spill.refusal.side",
                       {{"least", kMinDealSide}, {"most", kMaxDealSide}, {"given", side}}));
  }
  if (shape.colors >= kMinDealColors && shape.colors <= kMaxDealColors) return {};
  return fail(
      phrase("spill.refusal.colors",
             {{"least", kMinDealColors}, {"most", kMaxDealColors}, {"given", shape.colors}}));
}

Board GameSetup::board() const {
  const auto& [width, height, colors, start] = options.shape;
  if (!cells) return deal(options.shape, seed);
  return {.width = width, .height = height, .cells = *cells, .start = start};
}

Result<> check(const GameSetup& setup) {
  const BoardSpec& shape = setup.options.shape;
  if (auto ok = check(shape); !ok || !setup.cells) return ok;
  const std::vector<Color>& cells = *setup.cells;
  const int size = shape.width * shape.height;
  if (std::ssize(cells) != size) {
    return fail(phrase("spill.refusal.squareCount", {{"given", cells.size()}, {"needed", size}}));
  }
  const auto [least, most] = std::ranges::minmax(cells);
  if (most >= shape.colors) return fail(phrase("spill.refusal.tooManyColors"));
  if (least == most) return fail(phrase("spill.refusal.allOneColor"));
  return {};
}

GameSetup custom_setup(const Board& board, std::optional<int> limit) {
  const int colors = std::max(kMinDealColors, std::ranges::max(board.cells) + 1);
  const BoardSpec shape{
      .width = board.width, .height = board.height, .colors = colors, .start = board.start};
  const Difficulty level = limit ? Difficulty::Normal : Difficulty::Zen;
  return {.options = {.shape = shape, .level = level}, .limit = limit, .cells = board.cells};
}

GameSetup daily_setup(Day day) {
  return {
      .options = {.shape = {.width = 15, .height = 15, .colors = 6}, .level = Difficulty::Normal},
      .seed = static_cast<std::uint32_t>(Random(day).next())};
}

GameSetup rung_setup(int index) {
  const LadderRung& rung = ladder()[index];
  return {.options = {.shape = rung.shape, .level = Difficulty::Perfect}, .seed = rung.seed};
}

}  // namespace gridbox::spill
