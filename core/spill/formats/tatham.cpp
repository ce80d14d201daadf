#include <algorithm>
#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"

namespace gridbox::spill::formats {
namespace {

/// `3x3:011212200,3`, from Simon Tatham's Flood.
struct GameId {
  std::size_t width = 0;
  std::size_t height = 0;
  std::string_view cells;
  int limit = 0;
};

std::optional<GameId> parse_game_id(std::string_view line) {
  const Cells parts = split(trim(line, "\"' \t,;|"), ':');
  if (parts.size() != 2) return std::nullopt;

  // The size may go on with the number of colours and of spare moves, as in `12x12c6m5`.
  const std::string parameters = lower_case(trim(parts[0]));
  const Cells size =
      split(std::string_view(parameters).substr(0, parameters.find_first_of("cm")), 'x');
  const auto width = parse_integer<std::size_t>(size.front());
  const auto height = parse_integer<std::size_t>(size.back());
  if (size.size() != 2 || !width || !height) return std::nullopt;

  const Cells rest = words_of(parts[1]);
  const bool has_limit = rest.size() == 2 && parse_integer(rest[1]);
  const bool has_only_cells = rest.size() == 1 && std::ranges::any_of(rest[0], is_digit);
  if (!has_limit && !has_only_cells) return std::nullopt;
  return GameId{.width = *width,
                .height = *height,
                .cells = rest[0],
                .limit = has_limit ? parse_integer(rest[1]).value_or(0) : 0};
}

Result<FileBoard> read_game_id(const Line& line) {
  const std::optional<GameId> id = parse_game_id(line.text);
  if (!id) {
    return fail(quote(line.text) + " is not a game ID such as 3x3:011212200,3", line.number);
  }
  if (auto ok = check_size(id->width, id->height, line.number); !ok) return fail(ok.error());

  const Cells cells = characters_of(id->cells);
  if (cells.size() != id->width * id->height) {
    return fail("the game ID has " + count_of(cells.size(), "cell") + ", but its size needs " +
                    std::to_string(id->width * id->height),
                line.number);
  }
  BoardBuilder builder;
  if (auto ok = builder.add(cells, line.number); !ok) return fail(ok.error());
  FileBoard read = std::move(builder).finish(id->width);
  read.limit = id->limit;
  return read;
}

}  // namespace

bool looks_like_game_id(std::string_view line) { return parse_game_id(line).has_value(); }

Boards read_tatham(Lines lines) { return read_each_line(lines, read_game_id); }

}  // namespace gridbox::spill::formats
