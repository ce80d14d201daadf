#include "spill/app/tiles.hpp"

#include <cstddef>

namespace gridbox::spill {

std::vector<CellDisplay> tiles_of(const Flood& flood) {
  const Board board = flood.snapshot();
  std::vector<CellDisplay> tiles(board.cells.size());
  for (int cell = 0; cell < board.size(); ++cell) {
    tiles[cell] = {.color = board.cells[cell],
                   .depth = flood.borders(cell) ? CellDisplay::kBorder : CellDisplay::kBeyond};
  }

  std::vector<int> queue{board.start_cell()};
  tiles[board.start_cell()].depth = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    board.for_each_neighbor(cell, [&](int neighbor) {
      if (!flood.owns(neighbor) || tiles[neighbor].depth >= 0) return;
      tiles[neighbor].depth = static_cast<std::int16_t>(tiles[cell].depth + 1);
      queue.push_back(neighbor);
    });
  }
  return tiles;
}

}  // namespace gridbox::spill
