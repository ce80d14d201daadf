// The format that gives the size first: `rows columns colours`, or `rows columns` with or without a
// line for the start.

#include <algorithm>
#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"

namespace gridbox::spill::formats {
namespace {

/// Up to three numbers, or none if the line has anything else.
std::vector<std::size_t> numbers_in(std::string_view line) {
  std::vector<std::size_t> numbers;
  for (const std::string_view word : words_of(line)) {
    const auto number = parse_integer<std::uint16_t>(word);
    if (!number || numbers.size() == 3) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::size_t count_cells(Lines lines, Cells (*split)(std::string_view)) {
  std::size_t count = 0;
  for (const Line& line : lines) count += split(line.text).size();
  return count;
}

struct Header {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::optional<std::size_t> colors = std::nullopt;
  std::vector<std::size_t> start = {};  ///< Its row and column, from 0, if it is given.
  Lines body = {};
  Cells (*split)(std::string_view) = words_of;

  [[nodiscard]] std::size_t cells() const { return rows * columns; }

  /// After three numbers, the known length may follow the cells.
  [[nodiscard]] bool fits() const {
    const std::size_t found = count_cells(body, split);
    return cells() > 0 &&
           (found == cells() || (colors && split == words_of && found == cells() + 1));
  }

  /// Whether the lines show that it gives the width first.
  [[nodiscard]] bool is_turned() const {
    const auto is_as_wide = [this](const Line& line) { return split(line.text).size() == rows; };
    return rows != columns && rows > 1 && columns > 1 && body.size() >= columns &&
           std::ranges::all_of(body.first(columns), is_as_wide);
  }
};

/// The reading that fits the cells, or else the plainest.
std::optional<Header> parse_header(Lines lines) {
  const std::vector<std::size_t> numbers = numbers_in(lines.front().text);
  if (numbers.empty()) return std::nullopt;
  Header plain{
      .rows = numbers[0], .columns = numbers[numbers.size() > 1 ? 1 : 0], .body = lines.subspan(1)};
  if (numbers.size() == 3) plain.colors = numbers[2];

  std::vector readings{plain};
  if (numbers.size() == 2 && lines.size() > 2 && numbers_in(lines[1].text).size() == 2) {
    Header& with_start = readings.emplace_back(plain);
    with_start.start = numbers_in(lines[1].text);
    with_start.body = lines.subspan(2);
  }
  for (Header reading : readings) {
    if (reading.fits()) return reading;
    reading.split = cells_of;
    if (reading.fits()) return reading;
  }
  return plain;
}

Result<FileBoard> read_body(const Header& header, Context& context) {
  BoardBuilder builder;
  std::size_t wanted = header.cells();
  for (const Line& line : header.body) {
    Cells words = header.split(line.text);
    if (words.size() > wanted) {
      if (!parse_integer(words.back())) {
        return fail("the known length must be a number, not " + quote(words.back()), line.number);
      }
      words.pop_back();
    }
    wanted -= words.size();
    if (auto ok = builder.add(words, line.number); !ok) return fail(ok.error());
  }
  if (!header.is_turned()) return std::move(builder).finish(header.columns);
  context.notes.emplace_back("the first line was taken to give the width first, as the rows show");
  return std::move(builder).finish(header.rows);
}

}  // namespace

bool has_header(Lines lines) { return numbers_in(lines.front().text).size() == 3; }

/// Two numbers over rows of two are a board's first row, and one over a column its first cell.
bool cells_fit_header(Lines lines) {
  const std::optional<Header> header = parse_header(lines);
  if (!header || !header->fits()) return false;
  const std::size_t width = cells_of(lines.front().text).size();
  const auto is_like_it = [width](const Line& line) { return cells_of(line.text).size() == width; };
  return header->colors || !std::ranges::all_of(lines, is_like_it);
}

Boards read_header(Lines lines, Context& context) {
  const int line = lines.front().number;
  const std::optional<Header> header = parse_header(lines);
  if (!header) {
    return fail("the first line must be numbers: rows, columns and perhaps colours", line);
  }
  if (auto ok = check_size(header->columns, header->rows, line); !ok) return fail(ok.error());

  if (!header->fits()) {
    return fail("the header promises " + count_of(header->cells(), "cell") + ", but " +
                    std::to_string(count_cells(header->body, words_of)) + " values follow it",
                line);
  }
  Result<FileBoard> read = read_body(*header, context);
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
