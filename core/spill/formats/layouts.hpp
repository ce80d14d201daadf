#pragma once

#include <span>
#include <vector>

#include "common/text_file.hpp"
#include "spill/formats/reader.hpp"

/// A reader for each format, and the test that picks it. Each takes at least one line.
namespace gridbox::spill::formats {

using Lines = std::span<const Line>;
using Boards = Result<std::vector<FileBoard>>;

/// What a reader knows besides its lines, and what it has to tell.
struct Context {
  bool is_format_chosen = false;
  std::size_t headings = 0;  ///< The words of the title that stands just above the lines.
  std::vector<std::string> notes = {};
};

/// For the formats that have a board a line.
[[nodiscard]] Boards read_each_line(Lines lines, Result<FileBoard> (*read)(const Line&));

[[nodiscard]] bool looks_like_game_id(std::string_view line);
[[nodiscard]] Boards read_game_ids(Lines lines, Context& context);

/// Whether the first line is `rows columns colours`, whatever follows it.
[[nodiscard]] bool has_header(Lines lines);
[[nodiscard]] bool cells_fit_header(Lines lines);
[[nodiscard]] Boards read_header(Lines lines, Context& context);

/// A shorter line is far likelier to be a row than a board of 4×4 or less.
inline constexpr std::size_t kShortestBoardLine = 25;

/// The side of a square board with this many cells, or 0 if there is none.
[[nodiscard]] std::size_t square_side(std::size_t cells);
[[nodiscard]] Boards read_lines(Lines lines);

[[nodiscard]] Boards read_grid(Lines lines, Context& context);

/// How many lines at the top are a title or column headings rather than cells.
[[nodiscard]] std::size_t count_title_lines(Lines lines);

}  // namespace gridbox::spill::formats
