#pragma once

#include <algorithm>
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
  /// Whether titles show where the boards begin, so that blank lines leave no doubt.
  bool has_titles_between_boards = false;
  std::vector<Phrase> notes = {};
  std::string_view format_flag = {};  ///< See `read_boards`.

  /// Adds a note that many boards of a file may call for.
  void note_once(const Phrase& note) {
    if (std::ranges::find(notes, note) == notes.end()) notes.push_back(note);
  }

  /// Returns how to ask for a format in a message, such as "--format grid".
  [[nodiscard]] Phrase option_for(BoardFormat format) const {
    const std::string name(kFormatNames.of(format));
    if (!format_flag.empty()) return untranslated(std::string(format_flag) + " " + name);
    return phrase("boards.format.quoted",
                  {{"name", phrase("boards.format.name", {{"format", name}})}});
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
/// Whether the lines are several boards, each under its own header.
[[nodiscard]] bool has_header_on_each_board(LineSpan lines);
[[nodiscard]] ParsedBoards read_header(LineSpan lines, ParserSettingsAndNotes& context);

/// The fewest cells on a line that is taken for a whole board. A shorter line is more likely a row.
inline constexpr std::size_t kShortestBoardLine = 25;

/// Returns the side of a square board with this many cells, or 0 if the count is not a square.
[[nodiscard]] std::size_t square_side(std::size_t cells);
[[nodiscard]] ParsedBoards read_lines(LineSpan lines);

[[nodiscard]] ParsedBoards read_grid(LineSpan lines, ParserSettingsAndNotes& context);

/// Splits separated lines into rows of cells, in which an empty cell is an empty token.
[[nodiscard]] std::vector<Tokens> rows_with_empty_cells(LineSpan lines);

/// Each returns an error that names the first empty cell, if there is one.
[[nodiscard]] Result<> check_filled(const Tokens& row, int line);
[[nodiscard]] Result<> check_filled(const TextLine& line);

/// Counts the lines at the top that are a title or column headings, not cells. If the user chose
/// the format, a word or a list of words that would fit as a row is taken for one.
[[nodiscard]] std::size_t count_title_lines(LineSpan lines, bool is_format_chosen);

/// Whether two lines have the same words, as "Level 9" and "Level 10" do.
[[nodiscard]] bool differ_only_in_numbers(std::string_view one, std::string_view other);

/// Returns the lines without the titles of their boards, and adds notes about those. The line below
/// a title begins a board, as if it followed a blank line.
[[nodiscard]] std::vector<TextLine> drop_titles(LineSpan lines, ParserSettingsAndNotes& context);

/// Removes row and column labels, such as 1, 2, 3 or A, B, C, from a table and adds a note about
/// it. If labels could equally be cells, it returns an error, unless the user chose the format.
[[nodiscard]] Result<> drop_labels(std::vector<Tokens>& rows, ParserSettingsAndNotes& context);

}  // namespace gridbox::spill::formats
