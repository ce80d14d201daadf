#include "spill/rules/deal.hpp"

#include <algorithm>
#include <functional>

#include "common/random.hpp"

namespace gridbox::spill {
namespace {

Result<> check_range(const std::string& what, int value, int least, int most) {
  if (value >= least && value <= most) return {};
  return fail(what + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
              ", not " + std::to_string(value));
}

bool has_one_color(const Board& board) {
  return std::ranges::adjacent_find(board.cells, std::not_equal_to{}) == board.cells.end();
}

}  // namespace

Result<> check(const BoardSpec& shape) {
  if (auto ok = check_range("the width", shape.width, kMinDealSide, kMaxDealSide); !ok) return ok;
  if (auto ok = check_range("the height", shape.height, kMinDealSide, kMaxDealSide); !ok) return ok;
  return check_range("the number of colours", shape.colors, kMinDealColors, kMaxDealColors);
}

Board deal(const BoardSpec& shape, std::uint32_t seed) {
  Random random(seed);
  Board board{.width = shape.width, .height = shape.height, .cells = {}, .start = shape.start};
  board.cells.resize(board.size());
  while (has_one_color(board)) {
    for (Color& cell : board.cells) cell = static_cast<Color>(random.below(shape.colors));
  }
  return board;
}

}  // namespace gridbox::spill
