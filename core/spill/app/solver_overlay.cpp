#include "spill/app/solver_overlay.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::BoardOutline;
using screenshot::Doubt;
using screenshot::DoubtKind;
using screenshot::Side;

/// A rectangle of cells, which may reach outside the board.
struct CellRange {
  int column = 0;
  int row = 0;
  int columns = 1;
  int rows = 1;

  /// Returns the range with one more cell on every side.
  [[nodiscard]] CellRange padded() const {
    return {.column = column - 1, .row = row - 1, .columns = columns + 2, .rows = rows + 2};
  }

  /// Returns at most three columns and three rows from the middle of the range.
  [[nodiscard]] CellRange middle() const {
    const int across = std::min(columns, 3);
    const int down = std::min(rows, 3);
    return {.column = column + ((columns - across) / 2),
            .row = row + ((rows - down) / 2),
            .columns = across,
            .rows = down};
  }

  [[nodiscard]] Polyline in(const BoardOutline& outline) const {
    const screenshot::Corners corners =
        outline.to_pixels().corners_of({.x = 1.0 * column, .y = 1.0 * row},
                                       {.x = 1.0 * (column + columns), .y = 1.0 * (row + rows)});
    return {corners.begin(), corners.end()};
  }
};

/// Returns the outermost row or column on a side, or the one just outside it.
CellRange line_at(Side side, bool is_outside, screenshot::BoardSize size) {
  const int out = is_outside ? 1 : 0;
  if (side == Side::Top) return {.row = -out, .columns = size.columns};
  if (side == Side::Left) return {.column = -out, .rows = size.rows};
  if (side == Side::Bottom) return {.row = size.rows - 1 + out, .columns = size.columns};
  return {.column = size.columns - 1 + out, .rows = size.rows};
}

}  // namespace

std::vector<Polyline> grid_lines(const BoardOutline& outline) {
  std::vector<Polyline> lines;
  if (!screenshot::is_board_shape(outline.corners)) return lines;
  const auto add = [&lines, to_pixels = outline.to_pixels()](double x0, double y0, double x1,
                                                             double y1) {
    lines.push_back({to_pixels({.x = x0, .y = y0}), to_pixels({.x = x1, .y = y1})});
  };
  const auto [columns, rows] = outline.size;
  for (int column = 1; column < columns; ++column) add(column, 0, column, rows);
  for (int row = 1; row < rows; ++row) add(0, row, columns, row);
  return lines;
}

std::vector<int> cells_showing(const Doubt& doubt, const Board& board) {
  if (doubt.kind != DoubtKind::SimilarColors) return doubt.cells;
  std::vector<int> closest;
  int least = std::numeric_limits<int>::max();
  for (int one = 0; one < board.size() && least > 1; ++one) {
    if (board.cells[one] != doubt.colors.front()) continue;
    for (int other = 0; other < board.size(); ++other) {
      if (board.cells[other] != doubt.colors.back()) continue;
      const int steps = std::abs((one / board.width) - (other / board.width)) +
                        std::abs((one % board.width) - (other % board.width));
      if (steps >= least) continue;
      least = steps;
      closest = {one, other};
    }
  }
  return closest;
}

Highlight highlight_cells(const std::vector<int>& cells, const BoardOutline& outline) {
  Highlight highlight;
  for (const int cell : cells) {
    const CellRange square{.column = cell % outline.size.columns,
                           .row = cell / outline.size.columns};
    highlight.areas.push_back(square.in(outline));
    const Polyline around = square.padded().in(outline);
    highlight.close_up.insert(highlight.close_up.end(), around.begin(), around.end());
  }
  return highlight;
}

Highlight highlight_doubt(const Doubt& doubt, const Board& board, const BoardOutline& outline) {
  if (doubt.side) {
    const CellRange line = line_at(*doubt.side, doubt.kind == DoubtKind::MissingLine, outline.size);
    return {.areas = {line.in(outline)}, .close_up = line.middle().padded().in(outline)};
  }
  const std::vector<int> cells = cells_showing(doubt, board);
  if (!cells.empty()) return highlight_cells(cells, outline);
  const CellRange whole{.columns = outline.size.columns, .rows = outline.size.rows};
  return {.close_up = (doubt.kind == DoubtKind::Grid ? whole.padded() : whole).in(outline)};
}

}  // namespace gridbox::spill::solver_screen
