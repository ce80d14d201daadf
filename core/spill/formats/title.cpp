// Detects title lines above a board. An ambiguous line is treated as a row, because a bad row gives
// an error with its line number, whereas a skipped row would silently change the board.

#include <algorithm>
#include <set>
#include <string>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

constexpr std::size_t kMaxTitleLines = 4;

bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }
bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
bool is_long(std::string_view cell) { return characters_of(cell).size() > 1; }

/// The layout and colours of the lines below a possible title, which the title is compared with.
class LinesBelowTitle {
public:
  explicit LinesBelowTitle(LineSpan lines)
      : first_(lines.front().text),
        separated_(is_separated(first_)),
        width_(cells_of(first_).size()),
        height_(lines.size()) {
    std::size_t seen = 0;
    for (const TextLine& line : lines.first(std::min<std::size_t>(lines.size(), kMaxSide))) {
      const Tokens cells = cells_of(line.text);
      for (const std::string_view cell : cells) colors_.insert(lower_case(cell));
      seen += cells.size();
      if (seen >= kMaxSide * kMaxSide) break;  // No board has more cells than this.
    }
  }

  [[nodiscard]] bool is_titled_by(std::string_view line) const {
    const Tokens cells = split_alike(line);
    const auto is_foreign = [this](auto cell) { return !colors_.contains(lower_case(cell)); };
    const auto foreign = static_cast<std::size_t>(std::ranges::count_if(cells, is_foreign));

    if (cells.size() == width_ && is_separated(line) == separated_) {
      return foreign == width_ && are_column_headings(cells);
    }
    if (std::ranges::none_of(cells, is_color_token)) return true;  // An underline, such as "-----".
    const std::size_t known = cells.size() - foreign;
    const bool is_damaged_row = separated_ && known >= 2 && known + 1 >= width_;
    if (!has_letter(line) || is_damaged_row) return false;
    const bool has_foreign_word = std::ranges::any_of(
        cells, [&](auto cell) { return is_long(cell) && has_letter(cell) && is_foreign(cell); });
    return has_foreign_word || 2 * foreign >= cells.size() ||
           (has_digit(first_) && !has_digit(line));
  }

private:
  /// Splits a line in the same way as the board's rows.
  [[nodiscard]] Tokens split_alike(std::string_view line) const {
    if (separated_) return words_of(line);
    Tokens cells;
    for (const std::string_view word : words_of(line)) {
      for (const std::string_view cell : characters_of(word)) cells.push_back(cell);
    }
    return cells;
  }

  /// Whether the tokens are column headings: letters above numbers, or words above single
  /// characters.
  [[nodiscard]] bool are_column_headings(const Tokens& cells) const {
    if (!separated_ || height_ < 2 || !std::ranges::all_of(cells, has_letter)) return false;
    return std::ranges::none_of(colors_, has_letter) ||
           (std::ranges::all_of(cells, is_long) && std::ranges::none_of(colors_, is_long));
  }

  std::string_view first_;
  bool separated_;
  std::size_t width_;
  std::size_t height_;
  std::set<std::string> colors_;
};

/// Whether two adjacent lines have the same length and share a colour. They are then rows of a
/// board, even if the rest of the file uses other colours.
bool holds_board(LineSpan lines) {
  const auto are_rows = [](const TextLine& upper, const TextLine& lower) {
    const Tokens first = cells_of(upper.text);
    const Tokens second = cells_of(lower.text);
    return !lower.after_blank && first.size() == second.size() &&
           std::ranges::find_first_of(first, second) != first.end();
  };
  return std::ranges::adjacent_find(lines, are_rows) != lines.end();
}

}  // namespace

std::size_t count_title_lines(LineSpan lines) {
  const std::size_t most = std::min(kMaxTitleLines, lines.size() - 1);
  for (std::size_t count = 0; count <= most; ++count) {
    if (looks_like_game_id(lines[count].text)) return count;
  }
  for (std::size_t count = most; count > 0; --count) {
    const LineSpan titles = lines.first(count);
    const LinesBelowTitle body(lines.subspan(count));
    const auto is_title = [&body](const TextLine& line) { return body.is_titled_by(line.text); };
    if (!holds_board(titles) && std::ranges::all_of(titles, is_title)) return count;
  }
  return 0;
}

}  // namespace gridbox::spill::formats
