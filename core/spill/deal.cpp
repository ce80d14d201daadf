#include "spill/deal.hpp"

#include <algorithm>
#include <functional>

#include "common/random.hpp"
#include "spill/words.hpp"

namespace gridbox::spill {
namespace {

Result<> check_range(words::Measure measure, int value, int least, int most) {
  if (value >= least && value <= most) return {};
  return fail(words::out_of_range(measure, value, least, most));
}

bool has_one_color(const Board& board) {
  return std::ranges::adjacent_find(board.cells, std::not_equal_to{}) == board.cells.end();
}

}  // namespace

Result<> check(const Shape& shape) {
  using enum words::Measure;
  if (auto ok = check_range(Width, shape.width, kMinDealSide, kMaxDealSide); !ok) return ok;
  if (auto ok = check_range(Height, shape.height, kMinDealSide, kMaxDealSide); !ok) return ok;
  return check_range(Colors, shape.colors, kMinDealColors, kMaxDealColors);
}

Board deal(const Shape& shape, std::uint32_t seed) {
  Random random(seed);
  Board board{.width = shape.width, .height = shape.height, .cells = {}, .start = shape.start};
  board.cells.resize(board.size());
  while (has_one_color(board)) {
    for (Color& cell : board.cells) cell = static_cast<Color>(random.below(shape.colors));
  }
  return board;
}

}  // namespace gridbox::spill
