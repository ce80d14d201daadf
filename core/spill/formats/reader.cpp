#include "spill/formats/reader.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"
#include "spill/formats/pasted.hpp"

namespace gridbox::spill {
namespace {

using formats::Lines;

/// Room for the largest board with a long name in each cell.
constexpr std::size_t kLongestLine = 1'000'000;

std::size_t width_of(const Line& line) { return formats::cells_of(line.text).size(); }

bool is_board_line(const Line& line) {
  const std::size_t width = width_of(line);
  return width >= formats::kShortestBoardLine && formats::square_side(width) > 0;
}

bool fits_lines(Lines lines) {
  return std::ranges::all_of(lines, [&](const Line& line) {
    const bool apart = line.after_blank && &line != &lines.front();
    return !apart && !formats::is_separated(line.text) && is_board_line(line);
  });
}

/// Whether it starts with a board on a line, and is too wide or tall to be a grid. Then blank lines
/// and separators do not matter, and a damaged line gets the right message.
bool can_only_be_lines(Lines lines) {
  if (std::ranges::none_of(lines.first(std::min<std::size_t>(2, lines.size())), is_board_line)) {
    return false;
  }
  if (width_of(lines.front()) > kMaxSide) return true;
  return lines.size() > kMaxSide &&
         std::ranges::none_of(lines.subspan(1, kMaxSide), &Line::after_blank);
}

bool all_have_width(Lines lines, std::size_t width) {
  return std::ranges::all_of(lines, [width](const Line& line) { return width_of(line) == width; });
}

Result<Format> detect_format(Lines lines) {
  if (formats::looks_like_game_id(lines.front().text)) return Format::Tatham;
  if (formats::cells_fit_header(lines)) return Format::Header;
  if (fits_lines(lines)) {
    if (lines.size() > kMaxSide || !all_have_width(lines, lines.size())) return Format::Lines;
    const std::string count = std::to_string(lines.size());
    return fail("this could be one " + count + "×" + count + " board or " + count +
                    " boards, one a line; choose format grid or format lines",
                lines.front().number);
  }
  if (can_only_be_lines(lines)) return Format::Lines;
  // Three numbers over a much longer line are a header with the wrong count, not a ragged row.
  if (formats::has_header(lines) && lines.size() > 1 && width_of(lines[1]) > 4) {
    return Format::Header;
  }
  return Format::Grid;
}

/// A second reading that a guessed format leaves open.
std::optional<std::string> other_reading(Format guess, Lines lines) {
  if (guess == Format::Header && all_have_width(lines, 3)) {
    return "the first line was taken as rows, columns and colours; if it is a row of the board, "
           "choose format grid";
  }
  if (guess == Format::Grid && std::ranges::all_of(lines, is_board_line)) {
    return "each line was taken as a row; if each is a whole board, choose format lines";
  }
  const std::size_t side = formats::square_side(width_of(lines.front()));
  if (guess == Format::Grid && lines.size() == 1 && side > 2) {
    return "the line was taken as one row; if it is a whole board, choose format lines";
  }
  return std::nullopt;
}

formats::Boards read_as(Format format, Lines lines, formats::Context& context) {
  switch (format) {
    case Format::Tatham:
      return formats::read_game_ids(lines, context);
    case Format::Header:
      return formats::read_header(lines, context);
    case Format::Lines:
      return formats::read_lines(lines);
    case Format::Grid:
      return formats::read_grid(lines, context);
  }
  std::unreachable();
}

Result<> check_lines(Lines lines) {
  if (lines.empty()) return fail("there is no board in the file");
  for (const Line& line : lines) {
    if (line.text.size() > kLongestLine) {
      return fail("the line is too long to hold a board of up to " + std::to_string(kMaxSide) +
                      "×" + std::to_string(kMaxSide),
                  line.number);
    }
  }
  return {};
}

}  // namespace

Result<BoardFile> read_boards(std::string_view bytes, std::optional<Format> format) {
  const Result<std::string> text = decode_text_file(bytes);
  if (!text) return fail(text.error());
  const formats::PastedLines pasted(*text);
  const std::vector<Line>& all_lines = pasted.lines();
  if (auto ok = check_lines(all_lines); !ok) return fail(ok.error());

  formats::Context context{.is_format_chosen = format.has_value(), .notes = pasted.notes()};
  const std::size_t titles = formats::count_title_lines(all_lines);
  for (const Line& title : Lines(all_lines).first(titles)) {
    context.notes.push_back(title_note(title));
    context.headings = formats::words_of(title.text).size();
  }
  const Lines lines = Lines(all_lines).subspan(titles);

  const Result<Format> chosen = format ? Result<Format>(*format) : detect_format(lines);
  if (!chosen) return fail(chosen.error());
  const std::optional<std::string> doubt = format ? std::nullopt : other_reading(*chosen, lines);

  formats::Boards boards = read_as(*chosen, lines, context);
  if (!boards) {
    if (doubt) boards.error().message += " (" + *doubt + ")";
    return fail(boards.error());
  }
  if (doubt) context.notes.push_back(*doubt);
  return BoardFile{
      .format = *chosen, .boards = *std::move(boards), .notes = std::move(context.notes)};
}

}  // namespace gridbox::spill
