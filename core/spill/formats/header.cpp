// Parses the "header" format, whose first line is `rows columns colours` or `rows columns`. The
// second form may be followed by a line with the start cell.

#include <algorithm>
#include <optional>
#include <string>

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
        return fail("the known length must be a number, not " + quote(words.back()), line.number);
      }
      words.pop_back();
    }
    wanted -= words.size();
    if (auto ok = builder.add(words, line.number); !ok) return fail(ok.error());
  }
  if (!header.is_width_first()) return std::move(builder).finish(header.columns);
  context.notes.emplace_back("the first line was taken to give the width first, as the rows show");
  return std::move(builder).finish(header.rows);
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

ParsedBoards read_header(LineSpan lines, ParserSettingsAndNotes& context) {
  const int line = lines.front().number;
  const std::optional<SizeHeader> header = parse_header(lines);
  if (!header) {
    return fail("the first line must be numbers: rows, columns and perhaps colours", line);
  }
  if (auto ok = check_size(header->columns, header->rows, line); !ok) return fail(ok.error());

  if (!header->fits()) {
    return fail("the header promises " + count_of(header->cells(), "cell") + ", but " +
                    std::to_string(count_cells(header->body, words_of)) + " values follow it",
                line);
  }
  Result<ParsedBoard> read = read_body(*header, context);
  if (!read) return fail(read.error());
  if (header->colors && read->tokens.size() > header->colors) {
    return fail("the header promises " + count_of(header->colors.value_or(0), "colour") +
                    ", but the cells have " + std::to_string(read->tokens.size()),
                line);
  }
  if (!header->start.empty()) {
    const auto row = static_cast<int>(header->start[0]);
    const auto column = static_cast<int>(header->start[1]);
    if (row >= read->board.height || column >= read->board.width) {
      return fail("the start is not on the board; its row and column count from 0",
                  lines[1].number);
    }
    read->board.set_start((row * read->board.width) + column);
  }
  return std::vector{*std::move(read)};
}

}  // namespace gridbox::spill::formats
