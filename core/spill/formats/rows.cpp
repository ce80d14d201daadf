// Parses the two formats that contain only cells: "lines", with one board on each line, and "grid",
// with one row on each line.

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

Result<ParsedBoard> read_square(const TextLine& line) {
  if (auto ok = check_filled(line); !ok) return fail(ok.error());
  const Tokens cells = cells_of(line.text);
  const std::size_t side = square_side(cells.size());
  if (side == 0) {
    return fail(phrase("boards.error.notSquare", {{"found", cells.size()}}), line.number);
  }
  if (auto ok = check_size(side, side, line.number); !ok) return fail(ok.error());
  BoardBuilder builder;
  if (auto ok = builder.add(cells, line.number); !ok) return fail(ok.error());
  return std::move(builder).finish(side);
}

/// Returns the most common row length, so that an error names the odd row even if it is the first.
std::size_t usual_width(const std::vector<Tokens>& rows) {
  const auto rows_like = [&rows](const Tokens& row) {
    return std::ranges::count(rows, row.size(), &Tokens::size);
  };
  return std::ranges::max_element(rows, {}, rows_like)->size();
}

/// Returns the lines that the rows came from, after a row of labels above or below was removed.
LineSpan lines_of_rows(LineSpan block, const std::vector<Tokens>& rows) {
  while (block.size() > rows.size() && !rows[0].empty() &&
         std::less_equal{}(block[1].text.data(), rows[0].back().data())) {
    block = block.subspan(1);
  }
  return block.first(rows.size());
}

Result<ParsedBoard> read_block(LineSpan block, ParserSettingsAndNotes& context) {
  const int first_line = block.front().number;
  if (block.size() > kMaxSide + 2) {  // Allow for a row of labels above and below.
    return fail(check_size(cells_of(block.front().text).size(), block.size(), first_line).error());
  }
  std::vector<Tokens> rows;
  const bool separated = std::ranges::any_of(block, is_separated, &TextLine::text);
  if (separated) {
    rows = rows_with_empty_cells(block);
    if (auto ok = drop_labels(rows, context); !ok) return fail(ok.error().message, first_line);
    block = lines_of_rows(block, rows);
  } else {
    for (const TextLine& line : block) rows.push_back(cells_of(line.text));
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (auto ok = check_filled(rows[i], block[i].number); !ok) return fail(ok.error());
  }
  const std::size_t width = usual_width(rows);
  if (auto ok = check_size(width, rows.size(), first_line); !ok) return fail(ok.error());

  BoardBuilder builder;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != width) {
      return fail(phrase("boards.error.rowLength", {{"found", rows[i].size()}, {"needed", width}}),
                  block[i].number);
    }
    if (auto ok = builder.add(rows[i], block[i].number); !ok) return fail(ok.error());
  }
  return std::move(builder).finish(width);
}

/// Whether every row is followed by a blank line, as in text copied from a chat. Lines that could
/// each be a whole board do not count.
bool is_double_spaced(LineSpan lines) {
  const std::size_t width = cells_of(lines.front().text).size();
  const auto stands_alone = [width](const TextLine& line) {
    return line.after_blank && cells_of(line.text).size() == width;
  };
  const bool may_be_boards =
      width >= kShortestBoardLine && square_side(width) > 0 && lines.size() != width;
  return lines.size() > 1 && !may_be_boards && std::ranges::all_of(lines.subspan(1), stands_alone);
}

/// Whether the lines would be one square board without their blank lines, which suggests that such
/// a line is a mistake.
bool is_square_when_joined(LineSpan lines, ParserSettingsAndNotes context) {
  if (std::ranges::none_of(lines.subspan(1), &TextLine::after_blank)) return false;
  const Result<ParsedBoard> joined = read_block(lines, context);
  return joined && joined->board.width == joined->board.height;
}

std::vector<LineSpan> split_at_blank_lines(LineSpan lines) {
  std::vector<LineSpan> blocks;
  while (!lines.empty()) {
    std::size_t height = 1;
    while (height < lines.size() && !lines[height].after_blank) ++height;
    blocks.push_back(lines.first(height));
    lines = lines.subspan(height);
  }
  return blocks;
}

}  // namespace

ParsedBoards read_each_line(LineSpan lines, Result<ParsedBoard> (*read)(const TextLine&)) {
  std::vector<ParsedBoard> boards;
  for (const TextLine& line : lines) {
    Result<ParsedBoard> board = read(line);
    if (!board) return fail(board.error());
    boards.push_back(*std::move(board));
  }
  return boards;
}

std::size_t square_side(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells)));
  return side * side == cells ? side : 0;
}

ParsedBoards read_lines(LineSpan lines) { return read_each_line(lines, read_square); }

ParsedBoards read_grid(LineSpan lines, ParserSettingsAndNotes& context) {
  const bool is_division_known = context.is_format_chosen || context.has_titles_between_boards;
  const bool is_one_board = !is_division_known && is_double_spaced(lines);
  if (is_one_board) {
    context.notes.push_back(
        phrase("boards.note.blankLines", {{"format", context.option_for(BoardFormat::Grid)}}));
  }
  const std::vector<LineSpan> blocks =
      is_one_board ? std::vector{lines} : split_at_blank_lines(lines);
  if (!is_division_known && !is_one_board && is_square_when_joined(lines, context)) {
    const Phrase doubt =
        phrase("boards.note.oneOrSeveral",
               {{"count", blocks.size()}, {"format", context.option_for(BoardFormat::Grid)}});
    // Equal-sized boards without separators are what `gridbox spill generate` writes, so they only
    // get a note.
    const auto is_like_first = [&blocks](LineSpan block) {
      return block.size() == blocks.front().size();
    };
    if (is_separated(lines.front().text) || !std::ranges::all_of(blocks, is_like_first)) {
      return fail(doubt, lines.front().number);
    }
    context.notes.push_back(doubt);
  }
  std::vector<ParsedBoard> boards;
  for (const LineSpan block : blocks) {
    Result<ParsedBoard> board = read_block(block, context);
    if (!board) return fail(board.error());
    boards.push_back(*std::move(board));
  }
  return boards;
}

}  // namespace gridbox::spill::formats
