#pragma once

#include <span>
#include <vector>

#include "spill/formats/tokens.hpp"

/// The parser and the detection test for each file format. Each needs at least one line.
namespace gridbox::spill::formats {

using LineSpan = std::span<const TextLine>;
using ParsedBoards = Result<std::vector<ParsedBoard>>;

/// The settings that a parser needs, and the notes for the user that it collects.
struct ParserSettingsAndNotes {
  bool is_format_chosen = false;
  /// The number of words in the title line just above the board, if any.
  std::size_t headings = 0;
  std::vector<std::string> notes = {};
  std::string_view format_option = {};  ///< See `read_boards`.

  /// Returns how to ask for a format in a message, such as "--format grid".
  [[nodiscard]] std::string option_for(BoardFormat format) const {
    return std::string(format_option) + " " + std::string(kFormatNames.of(format));
  }
};

/// Parses each line as a board, with the function `read`.
[[nodiscard]] ParsedBoards read_each_line(LineSpan lines,
                                          Result<ParsedBoard> (*read)(const TextLine&));

[[nodiscard]] bool looks_like_game_id(std::string_view line);
[[nodiscard]] ParsedBoards read_game_ids(LineSpan lines, ParserSettingsAndNotes& context);

/// Whether the first line is `rows columns colours`, whatever follows it.
[[nodiscard]] bool has_header(LineSpan lines);
[[nodiscard]] bool cells_fit_header(LineSpan lines);
[[nodiscard]] ParsedBoards read_header(LineSpan lines, ParserSettingsAndNotes& context);

/// The fewest cells on a line that is taken for a whole board. A shorter line is more likely a row.
inline constexpr std::size_t kShortestBoardLine = 25;

/// Returns the side of a square board with this many cells, or 0 if the count is not a square.
[[nodiscard]] std::size_t square_side(std::size_t cells);
[[nodiscard]] ParsedBoards read_lines(LineSpan lines);

[[nodiscard]] ParsedBoards read_grid(LineSpan lines, ParserSettingsAndNotes& context);

/// Counts the lines at the top that are a title or column headings, not cells.
[[nodiscard]] std::size_t count_title_lines(LineSpan lines);

/// Removes row and column labels, such as 1, 2, 3 or A, B, C, from a table and adds a note about
/// it. If labels could equally be cells, it returns an error, unless the user chose the format.
[[nodiscard]] Result<> drop_labels(std::vector<Tokens>& rows, ParserSettingsAndNotes& context);

}  // namespace gridbox::spill::formats
