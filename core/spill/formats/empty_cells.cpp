// Finds the empty cells of a table, such as the middle one in "red,,blue". Skipping one would move
// the rest of its row to the left.

#include <algorithm>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

bool is_filled(std::string_view cell) { return !cell.empty(); }

/// Splits a line at a delimiter, and keeps the empty cells. Returns nothing if a cell has several
/// words, since the delimiter is then not what separates the cells.
std::optional<Tokens> fields_of(const TextLine& line, char delimiter) {
  const Tokens words = words_of(line.text);
  Tokens fields = split(line.untrimmed.empty() ? line.text : line.untrimmed, delimiter);
  for (std::string_view& field : fields) field = trim(field, " \t\"'");
  Tokens filled = fields;
  std::erase(filled, "");
  return filled == words ? std::optional(fields) : std::nullopt;
}

/// Removes the columns at each side that are empty in every row. A spreadsheet writes them around a
/// board that does not fill its sheet. The rows must be of one length.
void remove_margins(std::span<Tokens> rows) {
  const auto is_empty = [rows](std::size_t column) {
    return std::ranges::all_of(rows, [column](const Tokens& row) { return row[column].empty(); });
  };
  std::size_t first = 0;
  std::size_t end = rows.front().size();
  while (first < end && is_empty(first)) ++first;
  while (first < end && is_empty(end - 1)) --end;
  for (Tokens& row : rows) row = Tokens(row.begin() + first, row.begin() + end);
}

/// Whether two delimiters stand between each pair of cells, as when a table is typed with two tabs.
bool has_doubled_delimiters(const Tokens& row) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (is_filled(row[column]) != (column % 2 == 0)) return false;
  }
  return row.size() >= 5;
}

/// Returns the rows that a delimiter gives, or nothing if the lines do not use that delimiter.
std::optional<std::vector<Tokens>> split_table(LineSpan lines, char delimiter) {
  const auto has_it = [delimiter](const TextLine& line) { return line.text.contains(delimiter); };
  if (std::ranges::none_of(lines, has_it)) return std::nullopt;
  std::vector<Tokens> rows;
  for (const TextLine& line : lines) {
    std::optional<Tokens> fields = fields_of(line, delimiter);
    if (!fields) return std::nullopt;
    rows.push_back(*std::move(fields));
  }
  // If the rows differ in length, a delimiter at the end of one is only indentation or a stray.
  if (std::ranges::count(rows, rows.front().size(), &Tokens::size) == std::ssize(rows)) {
    remove_margins(rows);
  } else {
    for (Tokens& row : rows) remove_margins({&row, 1});
  }
  if (std::ranges::all_of(rows, has_doubled_delimiters)) {
    for (Tokens& row : rows) std::erase(row, "");
  }
  return rows;
}

}  // namespace

std::vector<Tokens> rows_with_empty_cells(LineSpan lines) {
  for (const char delimiter : {',', ';', '|', '\t'}) {
    if (auto rows = split_table(lines, delimiter)) return *std::move(rows);
  }
  std::vector<Tokens> rows;
  for (const TextLine& line : lines) rows.push_back(words_of(line.text));
  return rows;
}

Result<> check_filled(const Tokens& row, int line) {
  const auto empty = std::ranges::find_if_not(row, is_filled);
  if (empty == row.end()) return {};
  return fail(phrase("boards.error.emptySquare", {{"place", empty - row.begin() + 1}}), line);
}

Result<> check_filled(const TextLine& line) {
  if (!is_separated(line.text)) return {};
  return check_filled(rows_with_empty_cells({&line, 1}).front(), line.number);
}

}  // namespace gridbox::spill::formats
