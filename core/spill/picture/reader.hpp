#pragma once

#include <optional>
#include <vector>

#include "spill/board.hpp"
#include "spill/picture/picture.hpp"

/// From a screenshot to a board. `docs/screenshots.md` has the method.
namespace gridbox::spill::picture {

/// A rectangle of a picture, in pixels.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct Reading {
  Board board;
  std::vector<Rgb> palette;
  std::vector<int> doubtful;  ///< The squares that a person should check.
  Box box;
};

/// Finds the board, or says that there is none.
[[nodiscard]] Result<Reading> read_board(const Picture& picture);

/// Reads a grid whose place is given. Without its columns and rows, it guesses them.
[[nodiscard]] Result<Reading> read_board(const Picture& picture, const Box& box,
                                         std::optional<std::pair<int, int>> size);

}  // namespace gridbox::spill::picture
