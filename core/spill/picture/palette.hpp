#pragma once

#include <span>
#include <vector>

#include "spill/board.hpp"
#include "spill/picture/squares.hpp"

namespace gridbox::spill::picture {

struct Sorting {
  std::vector<Rgb> palette;   ///< In the order in which the colours first appear.
  std::vector<Color> cells;   ///< For each square, its place in the palette.
  std::vector<int> doubtful;  ///< The squares that a person should check.
};

/// Works out how many colours the squares have, at most `kMaxColors`, and which each is.
[[nodiscard]] Sorting sort_into_colors(std::span<const Square> squares);

}  // namespace gridbox::spill::picture
