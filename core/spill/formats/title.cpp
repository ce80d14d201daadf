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

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }
bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

/// Whether a token is the name or the code of a colour, such as "red" or "#f00".
bool names_color(std::string_view cell) {
  return is_long(cell) && rgb_values_of(std::vector{std::string(cell)}).front().has_value();
}

/// The layout and colours of the board below a possible title, which the title is compared with.
class LinesBelowTitle {
public:
  LinesBelowTitle(LineSpan lines, std::string_view title)
      : first_(lines.front().text),
        separated_(is_separated(first_)),
        width_(cells_of(first_).size()) {
    const bool is_double_spaced = lines.size() > 1 && lines[1].after_blank;
    for (const TextLine& line : lines.first(std::min<std::size_t>(lines.size(), kMaxSide))) {
      // The next board's title must not be counted among this board's colours.
      const Tokens cells = cells_of(line.text);
      const bool is_apart = line.after_blank && !is_double_spaced;
      const bool ends_square = height_ == width_ && has_letter(line.text) && !has_letters();
      const bool is_next_title = height_ > 0 && differ_only_in_numbers(line.text, title);
      if (is_next_title || (height_ >= 2 && (is_apart || ends_square || cells.size() != width_))) {
        break;
      }
      add_row(line.text, cells);
      if (cell_count_ >= kMaxSide * kMaxSide) break;  // No board has more cells than this.
    }
  }

  [[nodiscard]] bool is_titled_by(std::string_view line, bool is_format_chosen) const {
    const Tokens cells = split_alike(line);
    const auto is_foreign = [this](auto cell) { return !colors_.contains(lower_case(cell)); };
    const auto foreign = static_cast<std::size_t>(std::ranges::count_if(cells, is_foreign));

    if (cells.size() == width_ && is_separated(line) == separated_) {
      if (foreign == width_ && are_column_headings(cells)) return true;
      return !is_format_chosen && is_unlike_the_rows(line, cells);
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
  [[nodiscard]] bool has_letters() const { return has_capitals_ || has_small_letters_; }

  void add_row(std::string_view line, const Tokens& cells) {
    for (const std::string_view cell : cells) colors_.insert(lower_case(cell));
    ++height_;
    cell_count_ += cells.size();
    has_capitals_ = has_capitals_ || std::ranges::any_of(line, is_capital);
    has_small_letters_ = has_small_letters_ || std::ranges::any_of(line, is_small_letter);
  }

  /// Whether a line that is as long as a row is a title all the same. A row may have colours of its
  /// own, so it takes several of them, and a board that keeps to a few others.
  [[nodiscard]] bool is_unlike_the_rows(std::string_view line, const Tokens& cells) const {
    std::set<std::string> own;
    bool shares_color = false;
    for (const std::string_view cell : cells) {
      if (colors_.contains(lower_case(cell))) {
        shares_color = true;
      } else if (has_letter(cell)) {
        own.insert(lower_case(cell));
      }
    }
    if (own.size() < 2 || height_ < 2 || std::ranges::any_of(own, names_color)) return false;
    if (own.size() == width_ && std::ranges::all_of(own, is_long)) {
      const bool leaves_square = height_ == width_ && width_ >= 3;
      if (leaves_square || 2 * std::ranges::count_if(colors_, names_color) > std::ssize(colors_)) {
        return true;
      }
    }
    if (cell_count_ < 2 * colors_.size()) return false;
    if (!separated_ && is_written_as_word(line)) return true;
    if (own.size() < 3) return false;
    // A board of 11 to 16 colours goes on from 9 to the letters up to F.
    if (!has_letters()) return *own.rbegin() > "f";
    return !shares_color && cell_count_ >= std::max<std::size_t>(16, 4 * colors_.size());
  }

  /// Whether a line has a capital and then small letters, unlike any row.
  [[nodiscard]] bool is_written_as_word(std::string_view line) const {
    return is_capital(line[0]) && is_small_letter(line[1]) &&
           !(has_capitals_ && has_small_letters_);
  }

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
  std::size_t height_ = 0;
  std::size_t cell_count_ = 0;
  bool has_capitals_ = false;
  bool has_small_letters_ = false;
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

bool differ_only_in_numbers(std::string_view one, std::string_view other) {
  const auto words = [](std::string_view line) {
    std::string text(line);
    std::erase_if(text, is_digit);
    return text;
  };
  return std::ranges::count_if(one, is_letter) >= 2 && words(one) == words(other);
}

std::size_t count_title_lines(LineSpan lines, bool is_format_chosen) {
  const std::size_t most = std::min(kMaxTitleLines, lines.size() - 1);
  for (std::size_t count = 0; count <= most; ++count) {
    if (looks_like_game_id(lines[count].text)) return count;
  }
  for (std::size_t count = most; count > 0; --count) {
    const LineSpan titles = lines.first(count);
    const LinesBelowTitle body(lines.subspan(count), titles.front().text);
    const auto is_title = [&](const TextLine& line) {
      return body.is_titled_by(line.text, is_format_chosen);
    };
    if (!holds_board(titles) && std::ranges::all_of(titles, is_title)) return count;
  }
  return 0;
}

}  // namespace gridbox::spill::formats
