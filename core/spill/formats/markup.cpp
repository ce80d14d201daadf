#include "spill/formats/markup.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

constexpr std::string_view kOpening = "[({";
constexpr std::string_view kClosing = "])}";
constexpr std::string_view kAroundColors = " \t\n,;|\"'[](){}";

bool is_hex_color(std::string_view text, std::size_t hash) {
  const std::string_view rest = text.substr(hash, 8);
  return from_hex(rest.substr(0, rest.find_first_of(kAroundColors))).has_value();
}

/// Whether the text uses hex colours. A lone "#100" could be a comment that numbers a board, so a
/// code counts only if it appears among other cells.
bool has_hex_colors(std::string_view text) {
  int in_company = 0;
  for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    if (!is_hex_color(text, at)) continue;
    const std::size_t last = at == 0 ? std::string_view::npos : text.find_last_not_of(' ', at - 1);
    const char before = last == std::string_view::npos ? '\n' : text[last];
    const char after = at + 7 < text.size() ? text[at + 7] : '\n';
    if (std::string_view("\t,;|\"'[").contains(before)) return true;
    const bool is_long = from_hex(text.substr(at, 7)).has_value();
    in_company += before != '\n' || (is_long && after != '\n') ? 1 : 0;
  }
  return in_company >= 2;
}

/// Whether a line is a table's border, such as `|---|:-:|` or `+---+---+`.
bool is_table_rule(const TextLine& line) {
  return trim(line.text, "-=:|+ \t").empty() &&
         line.text.find_first_of("|+") != std::string_view::npos;
}

/// The position of an innermost bracketed list, which usually holds one row of a board.
struct BracketedList {
  std::size_t first = 0;
  std::size_t length = 0;
  int line = 0;
  bool begins_board = false;
};

/// Joins the lines into `text`, and finds its innermost lists.
std::vector<BracketedList> find_lists(const std::vector<TextLine>& lines, std::string& text) {
  std::vector<BracketedList> lists;
  std::optional<BracketedList> open;
  int closed = 0;
  for (const TextLine& line : lines) {
    closed += line.after_blank && !open && !lines.front().text.contains("[[") ? 2 : 0;
    for (const char c : line.text) {
      text += c;
      if (kOpening.contains(c)) {
        open = {.first = text.size(), .line = line.number, .begins_board = closed > 1};
      } else if (kClosing.contains(c) && open) {
        open->length = text.size() - 1 - open->first;
        if (open->length > 0) lists.push_back(*open);
        open.reset();
        closed = 1;
      } else if (kClosing.contains(c)) {
        ++closed;
      }
    }
    text += ' ';
  }
  return lists;
}

}  // namespace

TextWithoutMarkup::TextWithoutMarkup(std::string_view text) {
  const bool has_colors = has_hex_colors(text);
  lines_ = content_lines(text, [has_colors](std::string_view line, std::size_t hash) {
    if (has_colors && is_hex_color(line, hash)) return true;
    const bool is_first = line.rfind('#', hash - 1) == std::string_view::npos;
    return hash > 0 && is_first && line[hash - 1] != ' ' && looks_like_game_id(trim(line));
  });
  std::erase_if(lines_, is_table_rule);
  const auto is_id = [](const TextLine& line) { return looks_like_game_id(line.text); };
  const bool has_brackets = text.find_first_of(kOpening) != std::string_view::npos;
  if (has_brackets && std::ranges::none_of(lines_, is_id)) unwrap_lists();
}

/// Turns each innermost list into a line. It does nothing if most of the text is outside the
/// brackets, as when a title says "Level 3 (easy)".
void TextWithoutMarkup::unwrap_lists() {
  const std::vector<BracketedList> lists = find_lists(lines_, lists_);
  const std::string_view all = lists_;
  std::vector<TextLine> rows;
  std::string outside;
  std::size_t end = 0;
  for (const auto& [first, length, line, begins_board] : lists) {
    rows.push_back(
        {.text = trim(all.substr(first, length)), .number = line, .after_blank = begins_board});
    outside += all.substr(end, first - end);
    end = first + length;
  }
  outside += all.substr(end);
  const Tokens skipped = split_at_any(outside, kAroundColors);
  const auto is_cell = [](std::string_view word) {
    return characters_of(word).size() == 1 ? is_color_token(word) : is_digit(word[0]);
  };
  std::size_t inside = 0;
  for (const TextLine& row : rows) inside += words_of(row.text).size();
  if (inside < 2 || inside < skipped.size() ||
      2 * std::ranges::count_if(skipped, is_cell) >= static_cast<std::ptrdiff_t>(inside)) {
    return;
  }

  // In a single list of strings, such as ["1231", "2312"], each string is a row.
  if (const TextLine only = rows.front(); rows.size() == 1 && only.text.find_first_of("\"'") == 0) {
    const Tokens texts = words_of(only.text);
    const auto is_row = [&texts](std::string_view text) {
      return text.size() > 1 && text.size() == texts[0].size();
    };
    if (std::ranges::all_of(texts, is_row)) {
      rows.clear();
      for (const std::string_view text : texts) {
        rows.push_back({.text = text, .number = only.number});
      }
    }
  }
  std::erase_if(rows, [](const TextLine& row) { return row.text.empty(); });
  if (!skipped.empty()) {
    notes_.push_back(phrase("boards.note.outsideBrackets", {{"text", excerpt(skipped.front())}}));
  }
  lines_ = std::move(rows);
}

}  // namespace gridbox::spill::formats
