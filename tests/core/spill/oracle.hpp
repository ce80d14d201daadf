#pragma once

// Flood-It written in the plainest way, sharing nothing with the core but `Board`.

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "common/random.hpp"
#include "spill/rules/board.hpp"

namespace gridbox::spill::oracle {

inline void fill(Board& board, int x, int y, Color from, Color to) {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return;
  Color& cell = board.cells[(y * board.width) + x];
  if (cell != from) return;
  cell = to;
  fill(board, x + 1, y, from, to);
  fill(board, x - 1, y, from, to);
  fill(board, x, y + 1, from, to);
  fill(board, x, y - 1, from, to);
}

inline Board after(Board board, const Moves& moves) {
  const int start = board.start_cell();
  for (const Color move : moves) {
    const Color from = board.cells[start];
    if (from != move) fill(board, start % board.width, start / board.width, from, move);
  }
  return board;
}

inline bool is_solved(const Board& board) {
  return std::ranges::count(board.cells, board.cells.front()) == board.size();
}

/// Tries every sequence of moves, shortest first.
inline int shortest_length(const Board& board) {
  const std::set<Color> colors(board.cells.begin(), board.cells.end());
  std::set<std::vector<Color>> seen{board.cells};
  std::vector<Board> positions{board};
  for (int length = 0;; ++length) {
    std::vector<Board> next;
    for (const Board& position : positions) {
      if (is_solved(position)) return length;
      for (const Color color : colors) {
        Board moved = after(position, {color});
        if (seen.insert(moved.cells).second) next.push_back(std::move(moved));
      }
    }
    positions = std::move(next);
  }
}

inline Board random_board(Random& random, int width, int height, int colors) {
  Board board{.width = width, .height = height, .cells = {}};
  board.start = kStartNames.values()[random.below(kStartNames.words.size())];
  for (int cell = 0; cell < board.size(); ++cell) {
    board.cells.push_back(static_cast<Color>(random.below(colors)));
  }
  return board;
}

/// From rows of digits, such as "011/212/200".
inline Board board_of(std::string_view rows, StartPosition start = StartPosition::TopLeft) {
  Board board{.height = 1, .cells = {}, .start = start};
  for (const char c : rows) {
    if (c == '/') {
      ++board.height;
    } else {
      board.cells.push_back(static_cast<Color>(c - '0'));
    }
  }
  board.width = static_cast<int>(board.cells.size()) / board.height;
  return board;
}

}  // namespace gridbox::spill::oracle
