#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"

namespace gridbox::spill::formats {
namespace {

struct Header {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t colors = 0;

  [[nodiscard]] std::size_t cells() const { return rows * columns; }

  /// The known length may follow the cells.
  [[nodiscard]] bool fits(std::size_t words) const {
    return cells() > 0 && (words == cells() || words == cells() + 1);
  }
};

std::optional<Header> parse_header(std::string_view line) {
  const Cells words = words_of(line);
  if (words.size() != 3) return std::nullopt;
  const auto rows = parse_integer<std::uint16_t>(words[0]);
  const auto columns = parse_integer<std::uint16_t>(words[1]);
  const auto colors = parse_integer<std::uint16_t>(words[2]);
  if (!rows || !columns || !colors) return std::nullopt;
  return Header{.rows = *rows, .columns = *columns, .colors = *colors};
}

std::size_t count_words(Lines lines) {
  std::size_t count = 0;
  for (const Line& line : lines) count += words_of(line.text).size();
  return count;
}

Result<FileBoard> read_cells(const Header& header, Lines lines) {
  BoardBuilder builder;
  std::size_t wanted = header.cells();
  for (const Line& line : lines) {
    Cells words = words_of(line.text);
    if (words.size() > wanted) {
      if (!parse_integer(words.back())) {
        return fail("the known length must be a number, not " + quote(words.back()), line.number);
      }
      words.pop_back();
    }
    wanted -= words.size();
    if (auto ok = builder.add(words, line.number); !ok) return fail(ok.error());
  }
  return std::move(builder).finish(header.columns);
}

}  // namespace

bool has_header(Lines lines) { return parse_header(lines.front().text).has_value(); }

bool cells_fit_header(Lines lines) {
  const std::optional<Header> header = parse_header(lines.front().text);
  return header && header->fits(count_words(lines.subspan(1)));
}

Boards read_header(Lines lines) {
  const int line = lines.front().number;
  const std::optional<Header> header = parse_header(lines.front().text);
  if (!header) return fail("the first line must be three numbers: rows columns colours", line);
  if (auto ok = check_size(header->columns, header->rows, line); !ok) return fail(ok.error());

  if (const std::size_t words = count_words(lines.subspan(1)); !header->fits(words)) {
    return fail("the header promises " + count_of(header->cells(), "cell") + ", but " +
                    std::to_string(words) + " values follow it",
                line);
  }
  Result<FileBoard> board = read_cells(*header, lines.subspan(1));
  if (!board) return fail(board.error());
  if (board->tokens.size() > header->colors) {
    return fail("the header promises " + count_of(header->colors, "colour") +
                    ", but the cells have " + std::to_string(board->tokens.size()),
                line);
  }
  return std::vector{*std::move(board)};
}

}  // namespace gridbox::spill::formats
