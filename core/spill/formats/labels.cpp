#include "spill/formats/parsers.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>

#include "common/text.hpp"

namespace gridbox::spill::formats {
namespace {

enum class TableEdge : std::uint8_t { Top, Bottom, Left, Right };

bool is_row(TableEdge edge) { return edge == TableEdge::Top || edge == TableEdge::Bottom; }

/// Returns a label's position in its series: "3", "3:", "C" and "V3" all give 3.
std::optional<int> place_of(std::string_view label) {
  const std::string key = key_of(trim(label, ":)"));
  if (key.size() == 1 && is_letter(key[0])) return key[0] - 'a' + 1;
  return parse_integer<std::uint8_t>(trim(key, "abcdefghijklmnopqrstuvwxyz_ "));
}

/// Whether the labels are consecutive, counting up from 0 or 1 or down to it.
bool is_series(Tokens labels) {
  if (labels.size() < 2) return false;
  if (place_of(labels.front()) > place_of(labels.back())) std::ranges::reverse(labels);
  const int first = place_of(labels.front()).value_or(2);
  for (int place = first; const std::string_view label : labels) {
    if (place_of(label) != place++ || is_digit(label[0]) != is_digit(labels[0][0])) return false;
  }
  return first <= 1;
}

/// Removes the first or last row or column from a non-empty table, and returns it.
Tokens cut(std::vector<Tokens>& rows, TableEdge edge) {
  Tokens line;
  if (is_row(edge)) {
    line = edge == TableEdge::Top ? rows.front() : rows.back();
    rows.erase(edge == TableEdge::Top ? rows.begin() : rows.end() - 1);
    return line;
  }
  for (Tokens& row : rows) {
    line.push_back(edge == TableEdge::Left ? row.front() : row.back());
    row.erase(edge == TableEdge::Left ? row.begin() : row.end() - 1);
  }
  return line;
}

bool is_table(const std::vector<Tokens>& rows) {
  return !rows.empty() && !rows[0].empty() && std::ranges::all_of(rows, [&rows](const Tokens& row) {
    return row.size() == rows[0].size();
  });
}

constexpr EnumNames<TableEdge, 4> kTableEdgeNames{{"top", "bottom", "left", "right"}};

void note_skipped(TableEdge edge, const Tokens& labels, ParserSettingsAndNotes& context) {
  context.notes.push_back(phrase("boards.note.labels", {{"edge", kTableEdgeNames.of(edge)},
                                                        {"first", excerpt(labels.front())},
                                                        {"last", excerpt(labels.back())}}));
}

/// Removes column headings and row labels together. If both count in sequence, they are certainly
/// labels. Returns whether it removed them.
bool drop_both(std::vector<Tokens>& rows, ParserSettingsAndNotes& context) {
  for (const TableEdge along : {TableEdge::Top, TableEdge::Bottom}) {
    std::vector<Tokens> rest = rows;
    Tokens headings = cut(rest, along);
    if (!is_table(rest)) continue;
    const Tokens labels = cut(rest, TableEdge::Left);
    const bool has_corner = headings.size() == rest[0].size() + 1;
    const bool is_sure =
        !has_corner || headings.front().empty() || rest[0].size() + labels.size() >= 8;
    if (has_corner) headings.erase(headings.begin());
    if (headings.size() != rest[0].size() || !is_sure || !is_series(headings) ||
        !is_series(labels)) {
      continue;
    }
    note_skipped(along, headings, context);
    note_skipped(TableEdge::Left, labels, context);
    rows = std::move(rest);
    return true;
  }
  return false;
}

/// Whether a row or column at a table's edge holds cells or labels, or could be either.
enum class CellsOrLabels : std::uint8_t { Cells, Labels, Either };

/// Decides whether a counting sequence along one edge is labels. `rest` is the table without it.
CellsOrLabels judge(TableEdge edge, const Tokens& series, const std::vector<Tokens>& rest,
                    const ParserSettingsAndNotes& context) {
  std::set<std::string> colors;
  for (const Tokens& row : rest) {
    for (const std::string_view cell : row) colors.insert(key_of(cell));
  }
  const auto foreign =
      std::ranges::count_if(series, [&](auto label) { return !colors.contains(key_of(label)); });
  const bool is_headed = edge == TableEdge::Left && context.headings == rest[0].size();
  if (is_headed || !is_color_token(series[0])) return CellsOrLabels::Labels;

  const std::size_t across = is_row(edge) ? rest.size() : rest[0].size();
  if (series.size() < 3 || colors.size() == across * series.size()) return CellsOrLabels::Cells;
  const bool is_mostly_foreign = 2 * foreign > std::ssize(series);
  if (across + 1 == series.size()) {
    return is_mostly_foreign ? CellsOrLabels::Either : CellsOrLabels::Cells;
  }
  if (is_mostly_foreign) return CellsOrLabels::Labels;
  return across == series.size() || series.size() > 3 ? CellsOrLabels::Either
                                                      : CellsOrLabels::Cells;
}

/// Handles labelled rows whose cells have no separators, such as "1: 1231".
void split_joined_rows(std::vector<Tokens>& rows, ParserSettingsAndNotes& context) {
  if (!is_table(rows) || rows[0].size() != 2) return;
  std::vector<Tokens> rest = rows;
  const Tokens labels = cut(rest, TableEdge::Left);
  const std::size_t width = characters_of(rest[0][0]).size();
  for (Tokens& row : rest) row = characters_of(row[0]);
  if (width < 3 || !is_series(labels) || !is_table(rest)) return;
  note_skipped(TableEdge::Left, labels, context);
  rows = std::move(rest);
}

}  // namespace

Result<> drop_labels(std::vector<Tokens>& rows, ParserSettingsAndNotes& context) {
  if (rows.size() < 2) return {};
  drop_both(rows, context);
  split_joined_rows(rows, context);
  for (const TableEdge edge :
       {TableEdge::Top, TableEdge::Left, TableEdge::Bottom, TableEdge::Right}) {
    if (!is_table(rows)) return {};
    std::vector<Tokens> rest = rows;
    const Tokens series = cut(rest, edge);
    if (!is_table(rest) || !is_series(series)) continue;
    const CellsOrLabels judgement = judge(edge, series, rest, context);
    if (judgement == CellsOrLabels::Labels) {
      note_skipped(edge, series, context);
      rows = std::move(rest);
    } else if (judgement == CellsOrLabels::Either && !context.is_format_chosen) {
      return fail(phrase("boards.error.labelsOrSquares",
                         {{"edge", kTableEdgeNames.of(edge)},
                          {"first", excerpt(series.front())},
                          {"last", excerpt(series.back())},
                          {"format", context.option_for(BoardFormat::Grid)}}));
    }
  }
  return {};
}

}  // namespace gridbox::spill::formats
