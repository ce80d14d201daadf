#include "spill/app/tiles.hpp"

namespace gridbox::spill {

std::vector<CellDisplay> tiles_of(const Flood& flood) {
  const Board board = flood.snapshot();
  std::vector<CellDisplay> tiles(board.cells.size());
  for (int cell = 0; cell < board.size(); ++cell) {
    tiles[cell] = {.color = board.cells[cell],
                   .depth = flood.borders(cell) ? CellDisplay::kBorder : CellDisplay::kBeyond};
  }

  const auto is_owned = [&flood](int cell) { return flood.owns(cell); };
  for_each_distance(board, board.start_cell(), is_owned, [&tiles](int cell, int distance) {
    tiles[cell].depth = static_cast<std::int16_t>(distance);
  });
  return tiles;
}

}  // namespace gridbox::spill
