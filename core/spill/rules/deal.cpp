#include "spill/rules/deal.hpp"

#include <algorithm>
#include <functional>

#include "common/random.hpp"

namespace gridbox::spill {
namespace {

bool has_one_color(const Board& board) {
  return std::ranges::adjacent_find(board.cells, std::not_equal_to{}) == board.cells.end();
}

}  // namespace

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
