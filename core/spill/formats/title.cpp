// Tells a title from a row. In doubt a line is a row: a wrong row gets an error with its line
// number, while a row wrongly skipped would change the board.

#include <algorithm>
#include <set>
#include <string>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"

namespace gridbox::spill::formats {
namespace {

constexpr std::size_t kMaxTitleLines = 4;

bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }
bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
bool is_long(std::string_view cell) { return characters_of(cell).size() > 1; }

/// What the lines under a possible title are like.
class Body {
public:
  explicit Body(Lines lines)
      : first_(lines.front().text),
        separated_(is_separated(first_)),
        width_(cells_of(first_).size()),
        height_(lines.size()) {
    std::size_t seen = 0;
    for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), kMaxSide))) {
      const Cells cells = cells_of(line.text);
      for (const std::string_view cell : cells) colors_.insert(lower_case(cell));
      seen += cells.size();
      if (seen >= kMaxSide * kMaxSide) break;  // That is a whole board of any size.
    }
  }

  [[nodiscard]] bool is_titled_by(std::string_view line) const {
    const Cells cells = split_alike(line);
    const auto is_foreign = [this](auto cell) { return !colors_.contains(lower_case(cell)); };
    const auto foreign = static_cast<std::size_t>(std::ranges::count_if(cells, is_foreign));

    if (cells.size() == width_ && is_separated(line) == separated_) {
      return foreign == width_ && are_column_headings(cells);
    }
    if (std::ranges::none_of(cells, is_color_token)) return true;  // A rule, such as "-----".
    const std::size_t known = cells.size() - foreign;
    const bool is_damaged_row = separated_ && known >= 2 && known + 1 >= width_;
    if (!has_letter(line) || is_damaged_row) return false;
    const bool has_foreign_word = std::ranges::any_of(
        cells, [&](auto cell) { return is_long(cell) && has_letter(cell) && is_foreign(cell); });
    return has_foreign_word || 2 * foreign >= cells.size() ||
           (has_digit(first_) && !has_digit(line));
  }

private:
  /// A line's cells, split as the body's are.
  [[nodiscard]] Cells split_alike(std::string_view line) const {
    if (separated_) return words_of(line);
    Cells cells;
    for (const std::string_view word : words_of(line)) {
      for (const std::string_view cell : characters_of(word)) cells.push_back(cell);
    }
    return cells;
  }

  /// Letters over columns of numbers, or words over columns of single characters.
  [[nodiscard]] bool are_column_headings(const Cells& cells) const {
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

/// Two like rows make a board, even in colours that the rest of the file does not use.
bool holds_board(Lines lines) {
  const auto are_rows = [](const Line& upper, const Line& lower) {
    const Cells first = cells_of(upper.text);
    const Cells second = cells_of(lower.text);
    return !lower.after_blank && first.size() == second.size() &&
           std::ranges::find_first_of(first, second) != first.end();
  };
  return std::ranges::adjacent_find(lines, are_rows) != lines.end();
}

}  // namespace

std::size_t count_title_lines(Lines lines) {
  const std::size_t most = std::min(kMaxTitleLines, lines.size() - 1);
  for (std::size_t count = 0; count <= most; ++count) {
    if (looks_like_game_id(lines[count].text)) return count;
  }
  for (std::size_t count = most; count > 0; --count) {
    const Lines titles = lines.first(count);
    const Body body(lines.subspan(count));
    const auto is_title = [&body](const Line& line) { return body.is_titled_by(line.text); };
    if (!holds_board(titles) && std::ranges::all_of(titles, is_title)) return count;
  }
  return 0;
}

}  // namespace gridbox::spill::formats
