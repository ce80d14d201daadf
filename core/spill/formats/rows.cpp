// Parses the two formats that contain only cells: "lines", with one board on each line, and "grid",
// with one row on each line.

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

Result<ParsedBoard> read_square(const TextLine& line) {
  const Tokens cells = cells_of(line.text);
  const std::size_t side = square_side(cells.size());
  if (side == 0) {
    return fail("the line has " + count_of(cells.size(), "cell") + ", which is not a square board",
                line.number);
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

Result<ParsedBoard> read_block(LineSpan block, ParserSettingsAndNotes& context) {
  const int first_line = block.front().number;
  if (block.size() > kMaxSide + 2) {  // Allow for a row of labels above and below.
    return fail(check_size(cells_of(block.front().text).size(), block.size(), first_line).error());
  }
  std::vector<Tokens> rows;
  const bool separated = std::ranges::any_of(block, is_separated, &TextLine::text);
  for (const TextLine& line : block) rows.push_back((separated ? words_of : cells_of)(line.text));
  if (auto ok = separated ? drop_labels(rows, context) : Result<>{}; !ok) {
    return fail(ok.error().message, first_line);
  }
  block = block.last(rows.size());
  const std::size_t width = usual_width(rows);
  if (auto ok = check_size(width, rows.size(), first_line); !ok) return fail(ok.error());

  BoardBuilder builder;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != width) {
      return fail("this row has " + count_of(rows[i].size(), "cell") + ", but the board is " +
                      std::to_string(width) + " wide",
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

/// Whether the boards, stacked, would form one square board. That suggests a stray blank line.
bool add_up_to_square(const std::vector<ParsedBoard>& boards) {
  const int width = boards.front().board.width;
  int height = 0;
  for (const ParsedBoard& read : boards) {
    if (read.board.width != width) return false;
    height += read.board.height;
  }
  return boards.size() > 1 && height == width;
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
  const bool is_one_board = !context.is_format_chosen && is_double_spaced(lines);
  if (is_one_board) {
    context.notes.emplace_back(
        "the blank line after each row was skipped; if each row is a board, choose " +
        context.option_for(BoardFormat::Grid));
  }
  const TextLine first = lines.front();
  std::vector<ParsedBoard> boards;
  while (!lines.empty()) {
    std::size_t height = 1;
    while (height < lines.size() && (is_one_board || !lines[height].after_blank)) ++height;
    Result<ParsedBoard> board = read_block(lines.first(height), context);
    if (!board) return fail(board.error());
    boards.push_back(*std::move(board));
    lines = lines.subspan(height);
  }
  if (context.is_format_chosen || !add_up_to_square(boards)) return boards;
  const std::string doubt =
      "this could be " + count_of(boards.size(), "board") +
      ", or one square board with a blank line in it; delete that line, or else choose " +
      context.option_for(BoardFormat::Grid);
  // Equal-sized boards without separators are what `gridbox spill generate` writes, so they only
  // get a note.
  const auto is_like_first = [&boards](const ParsedBoard& read) {
    return read.board.height == boards.front().board.height;
  };
  if (is_separated(first.text) || !std::ranges::all_of(boards, is_like_first)) {
    return fail(doubt, first.number);
  }
  context.notes.push_back(doubt);
  return boards;
}

}  // namespace gridbox::spill::formats
