#include "spill/formats/board_file.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "spill/formats/parsers.hpp"

namespace gridbox::spill {
namespace {

/// Writes the cells as digits, or as space-separated numbers if there are more than 36 colours.
std::string write_rows(const Board& board, std::string_view between_cells,
                       std::string_view between_rows = "\n") {
  const bool needs_numbers = std::ranges::max(board.cells) >= kCaselessDigits;
  std::string text;
  for (int cell = 0; cell < board.size(); ++cell) {
    const std::string_view between = cell % board.width == 0 ? between_rows : between_cells;
    if (cell > 0) text += needs_numbers && between.empty() ? " " : between;
    const Color color = board.cells[cell];
    text += needs_numbers ? std::to_string(color) : std::string(1, kColorDigits[color]);
  }
  return text;
}

}  // namespace

std::string write_board(const Board& board, BoardFormat format, int limit) {
  const std::string width = std::to_string(board.width);
  const std::string height = std::to_string(board.height);
  switch (format) {
    case BoardFormat::Tatham: {
      std::string cells = to_digits(board.cells);
      std::ranges::transform(cells, cells.begin(),
                             [](char c) { return c >= 'a' ? c - 'a' + 'A' : c; });
      // Flood takes six colours unless the size says otherwise.
      const int colors = std::ranges::max(board.cells) + 1;
      return width + "x" + height + (colors > 6 ? "c" + std::to_string(colors) : "") + ":" + cells +
             "," + std::to_string(limit);
    }
    case BoardFormat::Header: {
      const std::size_t colors = std::set(board.cells.begin(), board.cells.end()).size();
      return height + " " + width + " " + std::to_string(colors) + "\n" + write_rows(board, " ");
    }
    case BoardFormat::Lines:
      return write_rows(board, "", "");
    case BoardFormat::Grid:
      // Without spaces, a row of 25 or 36 cells could be misread as a whole board on one line.
      return write_rows(board,
                        board.width > 16 && formats::square_side(board.width) > 0 ? " " : "");
  }
  std::unreachable();
}

}  // namespace gridbox::spill
