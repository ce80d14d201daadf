#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

/// The data for drawing one cell. The page reads an array of these as pairs of 16-bit integers.
struct CellDisplay {
  /// The `depth` of a cell that the next move could absorb.
  static constexpr std::int16_t kBorder = -1;
  static constexpr std::int16_t kBeyond = -2;

  std::int16_t color = 0;

  /// For a flooded cell, its distance from the start through flooded cells. The ripple animation
  /// uses it.
  std::int16_t depth = kBeyond;
};

/// Calls `visit(cell, distance)` for each cell of an area, with its distance from `start` through
/// that area.
void for_each_distance(const Board& board, int start, const auto& is_in_area, const auto& visit) {
  std::vector<int> distances(board.cells.size(), -1);
  std::vector<int> queue{start};
  distances[start] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    visit(cell, distances[cell]);
    board.for_each_neighbor(cell, [&](int neighbor) {
      if (distances[neighbor] >= 0 || !is_in_area(neighbor)) return;
      distances[neighbor] = distances[cell] + 1;
      queue.push_back(neighbor);
    });
  }
}

[[nodiscard]] std::vector<CellDisplay> tiles_of(const Flood& flood);

}  // namespace gridbox::spill
