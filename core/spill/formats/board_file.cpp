#include "spill/formats/board_file.hpp"

#include <algorithm>
#include <utility>

#include "spill/formats/markup.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill {
namespace {

using formats::LineSpan;

/// The longest line that is accepted. It fits the largest board with a long name in every cell.
constexpr std::size_t kLongestLine = 1'000'000;

std::size_t width_of(const TextLine& line) { return formats::cells_of(line.text).size(); }

bool is_board_line(const TextLine& line) {
  const std::size_t width = width_of(line);
  return width >= formats::kShortestBoardLine && formats::square_side(width) > 0;
}

bool fits_lines(LineSpan lines, const formats::ParserSettingsAndNotes& context) {
  const bool has_title_on_each = context.has_titles_between_boards &&
                                 std::ranges::all_of(lines.subspan(1), &TextLine::after_blank);
  return std::ranges::all_of(lines, [&](const TextLine& line) {
    const bool apart = line.after_blank && &line != &lines.front() && !has_title_on_each;
    return !apart && !formats::is_separated(line.text) && is_board_line(line);
  });
}

/// Whether the file starts with a whole board on one line, and is too wide or too tall to be a
/// grid. It is then read as `LineSpan` despite blank or damaged lines, which gives the clearest
/// errors.
bool can_only_be_lines(LineSpan lines) {
  if (std::ranges::none_of(lines.first(std::min<std::size_t>(2, lines.size())), is_board_line)) {
    return false;
  }
  if (width_of(lines.front()) > kMaxSide) return true;
  return lines.size() > kMaxSide &&
         std::ranges::none_of(lines.subspan(1, kMaxSide), &TextLine::after_blank);
}

bool all_have_width(LineSpan lines, std::size_t width) {
  return std::ranges::all_of(lines,
                             [width](const TextLine& line) { return width_of(line) == width; });
}

Result<BoardFormat> detect_format(LineSpan lines, const formats::ParserSettingsAndNotes& context) {
  if (formats::looks_like_game_id(lines.front().text)) return BoardFormat::Tatham;
  if (formats::cells_fit_header(lines) || formats::has_header_on_each_board(lines)) {
    return BoardFormat::Header;
  }
  if (fits_lines(lines, context)) {
    if (lines.size() > kMaxSide || !all_have_width(lines, lines.size())) return BoardFormat::Lines;
    return fail(
        phrase("boards.error.gridOrLines", {{"count", lines.size()},
                                            {"grid", context.option_for(BoardFormat::Grid)},
                                            {"lines", context.option_for(BoardFormat::Lines)}}),
        lines.front().number);
  }
  if (can_only_be_lines(lines)) return BoardFormat::Lines;
  // Three numbers above a much longer line are treated as a header whose count is wrong, not as a
  // short first row.
  if (formats::has_header(lines) && lines.size() > 1 && width_of(lines[1]) > 4) {
    return BoardFormat::Header;
  }
  return BoardFormat::Grid;
}

/// If another format would also fit the file, returns a note that tells the user how to choose it.
std::optional<Phrase> other_reading(BoardFormat guess, LineSpan lines,
                                    const formats::ParserSettingsAndNotes& context) {
  if (guess == BoardFormat::Header && all_have_width(lines, 3)) {
    return phrase("boards.note.readAsHeader", {{"format", context.option_for(BoardFormat::Grid)}});
  }
  if (guess == BoardFormat::Grid && std::ranges::all_of(lines, is_board_line)) {
    return phrase("boards.note.readAsRows", {{"format", context.option_for(BoardFormat::Lines)}});
  }
  const std::size_t side = formats::square_side(width_of(lines.front()));
  if (guess == BoardFormat::Grid && lines.size() == 1 && side > 2) {
    return phrase("boards.note.readAsOneRow", {{"format", context.option_for(BoardFormat::Lines)}});
  }
  return std::nullopt;
}

formats::ParsedBoards read_as(BoardFormat format, LineSpan lines,
                              formats::ParserSettingsAndNotes& context) {
  switch (format) {
    case BoardFormat::Tatham:
      return formats::read_game_ids(lines, context);
    case BoardFormat::Header:
      return formats::read_header(lines, context);
    case BoardFormat::Lines:
      return formats::read_lines(lines);
    case BoardFormat::Grid:
      return formats::read_grid(lines, context);
  }
  std::unreachable();
}

Result<> check_lines(LineSpan lines) {
  if (lines.empty()) return fail(phrase("boards.error.noBoard"));
  for (const TextLine& line : lines) {
    if (line.text.size() > kLongestLine) {
      return fail(phrase("boards.error.longLine", {{"most", kMaxSide}}), line.number);
    }
  }
  return {};
}

}  // namespace

Result<BoardFile> read_boards(std::string_view bytes, std::optional<BoardFormat> format,
                              std::string_view format_flag) {
  const Result<std::string> text = decode_text_file(bytes);
  if (!text) return fail(text.error());
  const formats::TextWithoutMarkup pasted(*text);
  const std::vector<TextLine>& all_lines = pasted.lines();
  if (auto ok = check_lines(all_lines); !ok) return fail(ok.error());

  formats::ParserSettingsAndNotes context{
      .is_format_chosen = format.has_value(), .notes = pasted.notes(), .format_flag = format_flag};
  const std::vector<TextLine> lines = formats::drop_titles(all_lines, context);

  const Result<BoardFormat> chosen =
      format ? Result<BoardFormat>(*format) : detect_format(lines, context);
  if (!chosen) return fail(chosen.error());
  const std::optional<Phrase> doubt =
      format ? std::nullopt : other_reading(*chosen, lines, context);

  formats::ParsedBoards boards = read_as(*chosen, lines, context);
  if (!boards) {
    // An unreadable character can also break a line's layout, and is then the error to report.
    const auto faulty = std::ranges::find(lines, boards.error().line, &TextLine::number);
    if (faulty != lines.end()) {
      if (auto ok = check_encoding(faulty->text, faulty->number); !ok) return fail(ok.error());
    }
    if (!doubt) return fail(boards.error());
    const auto& [reason, line] = boards.error();
    return fail(phrase("boards.error.withNote", {{"reason", reason}, {"note", *doubt}}), line);
  }
  if (doubt) context.notes.push_back(*doubt);
  return BoardFile{
      .format = *chosen, .boards = *std::move(boards), .notes = std::move(context.notes)};
}

}  // namespace gridbox::spill
