// Removes the titles from a file: those at its top, and those above its later boards. A title is
// expected only where a board can begin, so that a damaged row does not split its board in two.

#include <algorithm>
#include <array>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill::formats {
namespace {

/// A title such as "Level 12" has no number this long, but a damaged row or game ID may.
constexpr std::size_t kDigitsOfDamagedRow = 5;

bool has_long_number(const TextLine& line) {
  const auto both_digits = [](char c, char /*unused*/) { return is_digit(c); };
  return !std::ranges::search_n(line.text, kDigitsOfDamagedRow, '0', both_digits).empty();
}

/// Whether the lines hold a board that cannot go on: a square, a game ID or a board on one line.
bool is_whole_board(LineSpan lines) {
  const std::string_view last = lines.back().text;
  const std::size_t width = cells_of(last).size();
  return lines.size() == width || looks_like_game_id(last) ||
         (lines.size() == 1 && width >= kShortestBoardLine && square_side(width) > 0) ||
         (lines.size() <= kMaxSide + 2 && cells_fit_header(lines));
}

/// Whether some titles could be a board: they are as wide as the board above, or as each other.
bool could_be_board(LineSpan titles, LineSpan above) {
  const auto width = [](const TextLine& line) { return cells_of(line.text).size(); };
  const auto are_rows = [&](const TextLine& upper, const TextLine& lower) {
    return width(upper) == width(lower) &&
           std::ranges::any_of(cells_of(lower.text), is_color_token);
  };
  return std::ranges::count(titles, width(above.back()), width) > 0 ||
         std::ranges::adjacent_find(titles, are_rows) != titles.end();
}

/// The bytes that the boards so far are written with. A line that has no other byte is not a title,
/// which spares a large file nearly all of the slower tests.
class BytesOfBoards {
public:
  void add(std::string_view line) {
    for (const unsigned char byte : line) is_seen_[byte] = true;
  }
  [[nodiscard]] bool cover(std::string_view line) const {
    return std::ranges::all_of(line, [this](unsigned char byte) { return is_seen_[byte]; });
  }

private:
  std::array<bool, 256> is_seen_{};
};

/// Counts the title lines at the start of `rest`. `above` is the board before it, and `top_titles`
/// are those of the file's first board.
std::size_t count_later_titles(LineSpan rest, LineSpan above, LineSpan top_titles,
                               bool is_format_chosen) {
  const auto is_like_top = [top_titles](const TextLine& line) {
    return std::ranges::any_of(top_titles, [&](const TextLine& top) {
      return differ_only_in_numbers(top.text, line.text);
    });
  };
  const bool can_begin_board = rest.front().after_blank || is_like_top(rest.front()) ||
                               (!top_titles.empty() && is_whole_board(above));
  if (!can_begin_board) return 0;
  const std::size_t count = count_title_lines(rest, is_format_chosen);
  if (top_titles.empty() && could_be_board(rest.first(count), above)) return 0;
  const auto is_damaged_row = [&](const TextLine& line) {
    return has_long_number(line) && !is_like_top(line);
  };
  const bool changes_format =
      looks_like_game_id(above.front().text) != looks_like_game_id(rest[count].text);
  return changes_format || std::ranges::any_of(rest.first(count), is_damaged_row) ? 0 : count;
}

/// `others` is the number of later titles that the note also stands for.
Phrase skipped_title_note(const TextLine& title, std::size_t others = 0) {
  return phrase("boards.note.title",
                {{"line", title.number}, {"text", excerpt(title.text)}, {"others", others}});
}

void note_top_titles(LineSpan lines, std::size_t count, ParserSettingsAndNotes& context) {
  for (const TextLine& title : lines.first(count)) {
    context.notes.push_back(skipped_title_note(title));
    context.headings = words_of(title.text).size();
  }
  if (count > 0 && count_title_lines(lines, /*is_format_chosen=*/true) < count) {
    const TextLine& title = lines[count - 1];
    context.notes.back() =
        phrase("boards.note.titleOrRow", {{"line", title.number},
                                          {"text", excerpt(title.text)},
                                          {"format", context.option_for(BoardFormat::Grid)}});
  }
}

}  // namespace

std::vector<TextLine> drop_titles(LineSpan lines, ParserSettingsAndNotes& context) {
  const LineSpan top_titles = lines.first(count_title_lines(lines, context.is_format_chosen));
  note_top_titles(lines, top_titles.size(), context);

  std::vector<TextLine> kept;
  std::vector<TextLine> later_titles;
  std::size_t board_start = 0;
  BytesOfBoards bytes;
  for (lines = lines.subspan(top_titles.size()); !lines.empty();) {
    const std::size_t count = kept.empty() || bytes.cover(lines.front().text)
                                  ? 0
                                  : count_later_titles(lines, LineSpan(kept).subspan(board_start),
                                                       top_titles, context.is_format_chosen);
    later_titles.insert(later_titles.end(), lines.begin(), lines.begin() + count);
    kept.push_back(lines[count]);
    if (count > 0) kept.back().after_blank = true;
    if (kept.back().after_blank) board_start = kept.size() - 1;
    bytes.add(kept.back().text);
    lines = lines.subspan(count + 1);
  }
  if (later_titles.empty()) return kept;
  context.has_titles_between_boards = true;
  context.notes.push_back(skipped_title_note(later_titles.front(), later_titles.size() - 1));
  return kept;
}

}  // namespace gridbox::spill::formats
