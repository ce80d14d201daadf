#include "spill/formats/labels.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>

#include "common/text.hpp"

namespace gridbox::spill::formats {
namespace {

enum class Edge : std::uint8_t { Top, Bottom, Left, Right };

bool is_row(Edge edge) { return edge == Edge::Top || edge == Edge::Bottom; }

/// A label's place in its series: "3", "3:", "C" and "V3" all give 3.
std::optional<int> place_of(std::string_view label) {
  const std::string key = key_of(trim(label, ":)"));
  if (key.size() == 1 && is_letter(key[0])) return key[0] - 'a' + 1;
  return parse_integer<std::uint8_t>(trim(key, "abcdefghijklmnopqrstuvwxyz_ "));
}

/// Whether they count up from 0 or 1, or down to it, by ones.
bool is_series(Cells labels) {
  if (labels.size() < 2) return false;
  if (place_of(labels.front()) > place_of(labels.back())) std::ranges::reverse(labels);
  const int first = place_of(labels.front()).value_or(2);
  for (int place = first; const std::string_view label : labels) {
    if (place_of(label) != place++ || is_digit(label[0]) != is_digit(labels[0][0])) return false;
  }
  return first <= 1;
}

/// Takes one edge off rows that are not empty, and returns it.
Cells cut(std::vector<Cells>& rows, Edge edge) {
  Cells line;
  if (is_row(edge)) {
    line = edge == Edge::Top ? rows.front() : rows.back();
    rows.erase(edge == Edge::Top ? rows.begin() : rows.end() - 1);
    return line;
  }
  for (Cells& row : rows) {
    line.push_back(edge == Edge::Left ? row.front() : row.back());
    row.erase(edge == Edge::Left ? row.begin() : row.end() - 1);
  }
  return line;
}

bool is_table(const std::vector<Cells>& rows) {
  return !rows.empty() && !rows[0].empty() && std::ranges::all_of(rows, [&rows](const Cells& row) {
    return row.size() == rows[0].size();
  });
}

std::string name_of(Edge edge, const Cells& labels) {
  constexpr Names<Edge, 4> kEdges{{"first row", "last row", "first column", "last column"}};
  return "the " + std::string(kEdges.of(edge)) + ", from " + quote(labels.front()) + " to " +
         quote(labels.back()) + ",";
}

void note_skipped(Edge edge, const Cells& labels, Context& context) {
  context.notes.push_back(name_of(edge, labels) + " was skipped as labels");
}

/// Headings over all columns but one of labels. Two series together are no accident.
bool drop_both(std::vector<Cells>& rows, Context& context) {
  for (const Edge along : {Edge::Top, Edge::Bottom}) {
    std::vector<Cells> rest = rows;
    Cells headings = cut(rest, along);
    if (!is_table(rest)) continue;
    const Cells labels = cut(rest, Edge::Left);
    const bool has_corner = headings.size() == rest[0].size() + 1;
    if (has_corner) headings.erase(headings.begin());
    const bool is_sure = !has_corner || headings.size() + labels.size() >= 8;
    if (headings.size() != rest[0].size() || !is_sure || !is_series(headings) ||
        !is_series(labels)) {
      continue;
    }
    note_skipped(along, headings, context);
    note_skipped(Edge::Left, labels, context);
    rows = std::move(rest);
    return true;
  }
  return false;
}

enum class Judgement : std::uint8_t { Cells, Labels, Either };

/// For a series along one edge. `rest` is the table without it.
Judgement judge(Edge edge, const Cells& series, const std::vector<Cells>& rest,
                const Context& context) {
  std::set<std::string> colors;
  for (const Cells& row : rest) {
    for (const std::string_view cell : row) colors.insert(key_of(cell));
  }
  const auto foreign =
      std::ranges::count_if(series, [&](auto label) { return !colors.contains(key_of(label)); });
  const bool is_headed = edge == Edge::Left && context.headings == rest[0].size();
  if (is_headed || !is_color_token(series[0])) return Judgement::Labels;

  const std::size_t across = is_row(edge) ? rest.size() : rest[0].size();
  if (series.size() < 3 || colors.size() == across * series.size()) return Judgement::Cells;
  const bool is_mostly_foreign = 2 * foreign > std::ssize(series);
  if (across + 1 == series.size()) return is_mostly_foreign ? Judgement::Either : Judgement::Cells;
  if (is_mostly_foreign) return Judgement::Labels;
  return across == series.size() || series.size() > 3 ? Judgement::Either : Judgement::Cells;
}

/// "1: 1231", where the cells are run together.
void split_joined_rows(std::vector<Cells>& rows, Context& context) {
  if (!is_table(rows) || rows[0].size() != 2) return;
  std::vector<Cells> rest = rows;
  const Cells labels = cut(rest, Edge::Left);
  const std::size_t width = characters_of(rest[0][0]).size();
  for (Cells& row : rest) row = characters_of(row[0]);
  if (width < 3 || !is_series(labels) || !is_table(rest)) return;
  note_skipped(Edge::Left, labels, context);
  rows = std::move(rest);
}

}  // namespace

Result<> drop_labels(std::vector<Cells>& rows, Context& context) {
  if (rows.size() < 2) return {};
  drop_both(rows, context);
  split_joined_rows(rows, context);
  for (const Edge edge : {Edge::Top, Edge::Left, Edge::Bottom, Edge::Right}) {
    if (!is_table(rows)) return {};
    std::vector<Cells> rest = rows;
    const Cells series = cut(rest, edge);
    if (!is_table(rest) || !is_series(series)) continue;
    const Judgement judgement = judge(edge, series, rest, context);
    if (judgement == Judgement::Labels) {
      note_skipped(edge, series, context);
      rows = std::move(rest);
    } else if (judgement == Judgement::Either && !context.is_format_chosen) {
      return fail(
          name_of(edge, series) +
          " could be labels or cells; delete it if it is labels, or else choose format grid");
    }
  }
  return {};
}

}  // namespace gridbox::spill::formats
