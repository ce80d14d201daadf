#pragma once

#include <string>

#include "spill/formats/reader.hpp"

namespace gridbox::spill {

/// A board as text that `read_boards` reads back, without a last line end. Colours are the base-36
/// digits from 0, or numbers if there are more. `Format::Lines` needs a square board.
/// `Format::Tatham` needs digits, and only it uses the limit.
[[nodiscard]] std::string write_board(const Board& board, Format format, int limit = 0);

}  // namespace gridbox::spill
