#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "common/names.hpp"
#include "spill/color/rgb.hpp"
#include "spill/rules/board.hpp"

namespace gridbox::spill {

/// The formats of a board file. `docs/formats.md` describes each, and how it is detected.
enum class BoardFormat : std::uint8_t { Tatham, Header, Lines, Grid };

inline constexpr EnumNames<BoardFormat, 4> kFormatNames{{"tatham", "header", "lines", "grid"}};

/// A board from a file, with the file's own names for its colours.
struct ParsedBoard {
  Board board;
  std::vector<std::string> tokens;  ///< For each colour, its first spelling in the file.
  /// For each colour, its RGB value if the file implies one.
  std::vector<std::optional<Rgb>> rgb_values = {};
  int limit = 0;  ///< The move limit in a game ID, or 0 if there is none.
};

/// The result of parsing a file of boards.
struct BoardFile {
  BoardFormat format = BoardFormat::Grid;
  std::vector<ParsedBoard> boards;  ///< Never empty.
  std::vector<Phrase> notes;        ///< Assumptions that the parser made, for the user to check.
};

/// Parses a file's bytes. Without a `format`, it detects one. Messages name a format as
/// the page does, unless `format_flag` gives the command line's way, as in "choose --format grid".
[[nodiscard]] Result<BoardFile> read_boards(std::string_view bytes,
                                            std::optional<BoardFormat> format = std::nullopt,
                                            std::string_view format_flag = {});

/// Parses a list of moves that are written with the board's own colour tokens. They are separated
/// like the cells of a row, and may be enclosed in JSON's square brackets.
[[nodiscard]] Result<Moves> read_moves(std::string_view text, const ParsedBoard& board);

/// Writes a board as text that `read_boards` can parse, without a final newline. Colours are
/// base-36 digits, or decimal numbers if there are more than 36. `BoardFormat::Lines` needs a
/// square board. `BoardFormat::Tatham` needs at most 36 colours, and is the only format that
/// includes `limit`.
[[nodiscard]] std::string write_board(const Board& board, BoardFormat format, int limit = 0);

}  // namespace gridbox::spill
