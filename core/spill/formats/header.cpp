// Parses the "header" format, whose first line is `rows columns colours` or `rows columns`. The
// second form may be followed by a line with the start cell. A file may hold several such boards.

#include <algorithm>
#include <optional>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

/// Returns the numbers on a line of up to three numbers, and an empty list for any other line.
std::vector<std::size_t> numbers_in(std::string_view line) {
  std::vector<std::size_t> numbers;
  for (const std::string_view word : words_of(line)) {
    const auto number = parse_integer<std::uint16_t>(word);
    if (!number || numbers.size() == 3) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::size_t count_cells(LineSpan lines, Tokens (*split)(std::string_view)) {
  std::size_t count = 0;
  for (const TextLine& line : lines) count += split(line.text).size();
  return count;
}

/// One interpretation of a file's size line, and the lines of cells that follow it.
struct SizeHeader {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::optional<std::size_t> colors = std::nullopt;
  /// The start cell's row and column, from 0, if the file gives them.
  std::vector<std::size_t> start = {};
  LineSpan body = {};
  Tokens (*split)(std::string_view) = words_of;

  [[nodiscard]] std::size_t cells() const { return rows * columns; }

  /// Whether the number of cells matches the size. With a three-number header, one extra value is
  /// allowed at the end: the length of a known solution.
  [[nodiscard]] bool fits() const {
    const std::size_t found = count_cells(body, split);
    return cells() > 0 &&
           (found == cells() || (colors && split == words_of && found == cells() + 1));
  }

  /// Whether the rows' lengths show that the header gives the width first, not the height.
  [[nodiscard]] bool is_width_first() const {
    const auto is_as_wide = [this](const TextLine& line) {
      return split(line.text).size() == rows;
    };
    return rows != columns && rows > 1 && columns > 1 && body.size() >= columns &&
           std::ranges::all_of(body.first(columns), is_as_wide);
  }
};

/// Returns the interpretation of the header that matches the number of cells, or else the simplest.
std::optional<SizeHeader> parse_header(LineSpan lines) {
  const std::vector<std::size_t> numbers = numbers_in(lines.front().text);
  if (numbers.empty()) return std::nullopt;
  SizeHeader plain{
      .rows = numbers[0], .columns = numbers[numbers.size() > 1 ? 1 : 0], .body = lines.subspan(1)};
  if (numbers.size() == 3) plain.colors = numbers[2];

  std::vector readings{plain};
  if (numbers.size() == 2 && lines.size() > 2 && numbers_in(lines[1].text).size() == 2) {
    SizeHeader& with_start = readings.emplace_back(plain);
    with_start.start = numbers_in(lines[1].text);
    with_start.body = lines.subspan(2);
  }
  for (SizeHeader reading : readings) {
    if (reading.fits()) return reading;
    reading.split = cells_of;
    if (reading.fits()) return reading;
  }
  return plain;
}

Result<ParsedBoard> read_body(const SizeHeader& header, ParserSettingsAndNotes& context) {
  BoardBuilder builder;
  std::size_t wanted = header.cells();
  for (const TextLine& line : header.body) {
    Tokens words = header.split(line.text);
    if (words.size() > wanted) {
      if (!parse_integer(words.back())) {
        return fail(phrase("boards.error.knownLength", {{"text", excerpt(words.back())}}),
                    line.number);
      }
      words.pop_back();
    }
    wanted -= words.size();
    if (auto ok = builder.add(words, line.number); !ok) return fail(ok.error());
  }
  if (!header.is_width_first()) return std::move(builder).finish(header.columns);
  context.note_once(phrase("boards.note.widthFirst"));
  return std::move(builder).finish(header.rows);
}

Result<ParsedBoard> read_under_header(LineSpan lines, ParserSettingsAndNotes& context) {
  const int line = lines.front().number;
  const std::optional<SizeHeader> header = parse_header(lines);
  if (!header) return fail(phrase("boards.error.noSize"), line);
  if (auto ok = check_size(header->columns, header->rows, line); !ok) return fail(ok.error());

  for (const TextLine& row : header->body) {
    if (auto ok = check_filled(row); !ok) return fail(ok.error());
  }
  if (!header->fits()) {
    return fail(
        phrase("boards.error.headerSquares",
               {{"needed", header->cells()}, {"found", count_cells(header->body, words_of)}}),
        line);
  }
  Result<ParsedBoard> read = read_body(*header, context);
  if (!read) return fail(read.error());
  if (header->colors && read->tokens.size() > header->colors) {
    return fail(phrase("boards.error.headerColors",
                       {{"needed", header->colors.value_or(0)}, {"found", read->tokens.size()}}),
                line);
  }
  if (!header->start.empty()) {
    const auto row = static_cast<int>(header->start[0]);
    const auto column = static_cast<int>(header->start[1]);
    if (row >= read->board.height || column >= read->board.width) {
      return fail(phrase("boards.error.headerStart"), lines[1].number);
    }
    read->board.set_start((row * read->board.width) + column);
  }
  return read;
}

/// Returns how many lines the first board takes with its header, or 0 if its cells do not fit.
std::size_t length_of_first_board(LineSpan lines) {
  const std::vector<std::size_t> numbers = numbers_in(lines.front().text);
  if (numbers.empty()) return 0;
  const std::size_t wanted = numbers[0] * numbers[numbers.size() > 1 ? 1 : 0];
  if (wanted > kMaxSide * kMaxSide) return 0;
  // The start cell or a known length adds up to two values.
  const auto may_fit = [wanted](std::size_t count) {
    return count >= wanted && count <= wanted + 2;
  };
  std::size_t words = 0;
  std::size_t cells = 0;
  for (std::size_t length = 2; length <= lines.size() && words <= wanted + 2; ++length) {
    // Below the header, the start and the first row, a blank line ends the board.
    if (length > 3 && lines[length - 1].after_blank) break;
    words += words_of(lines[length - 1].text).size();
    cells += cells_of(lines[length - 1].text).size();
    if ((!may_fit(words) && !may_fit(cells)) || !cells_fit_header(lines.first(length))) continue;
    const bool has_known_length =
        numbers.size() == 3 && length < lines.size() && cells_fit_header(lines.first(length + 1));
    return has_known_length ? length + 1 : length;
  }
  return 0;
}

/// Divides the lines at each header that follows a whole board. Only the last part may be faulty.
std::vector<LineSpan> split_at_headers(LineSpan lines) {
  if (cells_fit_header(lines)) return {lines};
  std::vector<LineSpan> parts;
  while (!lines.empty()) {
    std::size_t length = length_of_first_board(lines);
    if (length == 0 || length == lines.size() || numbers_in(lines[length].text).empty()) {
      length = lines.size();
    }
    parts.push_back(lines.first(length));
    lines = lines.subspan(length);
  }
  return parts;
}

}  // namespace

bool has_header(LineSpan lines) { return numbers_in(lines.front().text).size() == 3; }

/// One or two numbers above rows of the same length are the board's first row, not a header.
bool cells_fit_header(LineSpan lines) {
  const std::optional<SizeHeader> header = parse_header(lines);
  if (!header || !header->fits()) return false;
  const std::size_t width = cells_of(lines.front().text).size();
  const auto is_like_it = [width](const TextLine& line) {
    return cells_of(line.text).size() == width;
  };
  return header->colors || !std::ranges::all_of(lines, is_like_it);
}

bool has_header_on_each_board(LineSpan lines) {
  if (length_of_first_board(lines) == 0) return false;
  const std::vector<LineSpan> parts = split_at_headers(lines);
  if (parts.size() < 2) return false;
  // Rows of three small numbers can fit as headers by chance, so only blank lines can divide those.
  const auto is_three_wide = [](const TextLine& line) { return words_of(line.text).size() == 3; };
  const auto is_apart = [](LineSpan part) { return part.front().after_blank; };
  if (std::ranges::all_of(parts.front(), is_three_wide)) {
    return std::ranges::all_of(std::span(parts).subspan(1), is_apart) &&
           cells_fit_header(parts.back());
  }
  return (has_header(lines) && has_header(parts.back())) || cells_fit_header(parts.back());
}

ParsedBoards read_header(LineSpan lines, ParserSettingsAndNotes& context) {
  std::vector<ParsedBoard> boards;
  for (const LineSpan part : split_at_headers(lines)) {
    Result<ParsedBoard> board = read_under_header(part, context);
    if (!board) return fail(board.error());
    boards.push_back(*std::move(board));
  }
  return boards;
}

}  // namespace gridbox::spill::formats
