// Parses the formats in which Flood-It programs share a board: game IDs, links and saved games.

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/parsers.hpp"
#include "spill/formats/tokens.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill::formats {
namespace {

/// The colours of Simon Tatham's Flood, by digit.
constexpr std::array<std::uint32_t, 10> kFloodColors{0xff0000, 0xffff00, 0x00ff00, 0x334dff,
                                                     0xff8000, 0x8000b3, 0x804d4d, 0x66ccff,
                                                     0xb3ffb3, 0xff99ff};

constexpr std::string_view kLinkRoute = "#/spill";
constexpr std::string_view kColorFill = ";colorfill;";

/// A game ID of Simon Tatham's Flood, such as `3x3:011212200,3`.
struct GameId {
  std::size_t width = 0;
  std::size_t height = 0;
  std::string_view cells = {};
  int limit = 0;
};

/// Parses a game ID's size: "12x12", or "12" for a square. A suffix for the colours and spare
/// moves, as in "12x12c6m5", is ignored.
std::optional<GameId> parse_size(std::string_view text) {
  const std::string parameters = lower_case(trim(text));
  const Tokens size =
      split(std::string_view(parameters).substr(0, parameters.find_first_of("cm")), 'x');
  const auto width = parse_integer<std::size_t>(size.front());
  const auto height = parse_integer<std::size_t>(size.back());
  if (size.size() > 2 || !width || !height) return std::nullopt;
  return GameId{.width = *width, .height = *height};
}

std::optional<GameId> parse_game_id(std::string_view line) {
  const Tokens parts = split(trim(line, "\"' \t,;|"), ':');
  std::optional<GameId> id = parts.size() == 2 ? parse_size(parts[0]) : std::nullopt;
  if (!id) return std::nullopt;

  const Tokens rest = words_of(parts[1]);
  const bool has_limit = rest.size() == 2 && parse_integer(rest[1]);
  const bool has_only_cells = rest.size() == 1 && std::ranges::any_of(rest[0], is_digit);
  if (!has_limit && !has_only_cells) return std::nullopt;
  // If the size is a single number, the line may instead be a numbered row, such as "2: 2312".
  const bool has_both_sides = lower_case(parts[0]).contains('x');
  if (!has_both_sides && (id->width < 3 || rest[0].size() != id->width * id->width)) {
    return std::nullopt;
  }
  id->cells = rest[0];
  id->limit = has_limit ? parse_integer(rest[1]).value_or(0) : 0;
  return id;
}

/// Whether the line has the size and the first cells of a game ID, even if the rest is faulty.
bool begins_like_game_id(std::string_view line) {
  const Tokens parts = split(trim(line, "\"' \t,;|"), ':');
  if (parts.size() < 2 || !lower_case(parts[0]).contains('x') || !parse_size(parts[0])) {
    return false;
  }
  return parts[1].size() >= 4 && std::ranges::all_of(parts[1].substr(0, 4), is_digit);
}

Result<ParsedBoard> read_cells(const GameId& id, int line) {
  if (auto ok = check_size(id.width, id.height, line); !ok) return fail(ok.error());
  const Tokens cells = characters_of(id.cells);
  if (cells.size() != id.width * id.height) {
    return fail(phrase("boards.error.idSquares",
                       {{"found", cells.size()}, {"needed", id.width * id.height}}),
                line);
  }
  BoardBuilder builder;
  if (auto ok = builder.add(cells, line); !ok) return fail(ok.error());
  ParsedBoard read = std::move(builder).finish(id.width);
  read.limit = id.limit;
  return read;
}

/// Splits a ColorFill game ID: `;ColorFill;width;height;colours;start;cells;step;moves`.
Tokens color_fill_fields(std::string_view line) {
  return split(line.substr(lower_case(line).find(kColorFill)), ';');
}

/// The start is a cell's index, or -1 to -5 for the values of `StartPosition`.
Result<ParsedBoard> read_color_fill(const TextLine& line) {
  const Tokens fields = color_fill_fields(line.text);
  const auto number = [&fields](std::size_t i) {
    return i < fields.size() ? parse_integer(fields[i]) : std::nullopt;
  };
  if (fields.size() < 7 || !number(2) || !number(3) || !number(5)) {
    return fail(phrase("boards.error.colorFillId", {{"text", excerpt(line.text)}}), line.number);
  }
  Result<ParsedBoard> read =
      read_cells({.width = static_cast<std::size_t>(std::max(0, number(2).value_or(0))),
                  .height = static_cast<std::size_t>(std::max(0, number(3).value_or(0))),
                  .cells = fields[6]},
                 line.number);
  if (!read) return read;
  const int start = number(5).value_or(0);
  if (read->board.has_cell(start)) {
    read->board.set_start(start);
  } else if (start < 0 && start >= -std::ssize(kStartNames.words)) {
    read->board.start = kStartNames.values()[-start - 1];
  } else {
    return fail(phrase("boards.error.idStart"), line.number);
  }
  return read;
}

Result<ParsedBoard> read_link(const TextLine& line) {
  const std::string_view query =
      line.text.substr(line.text.find('?', line.text.find(kLinkRoute)) + 1);
  const Result<GameSetup> setup = from_query(query.substr(0, query.find_first_of(" \t\"')>")));
  if (!setup) {
    return fail(phrase("boards.error.link", {{"reason", setup.error().message}}), line.number);
  }
  const Board board = setup->board();
  Result<ParsedBoard> read = read_cells({.width = static_cast<std::size_t>(board.width),
                                         .height = static_cast<std::size_t>(board.height),
                                         .cells = to_digits(board.cells),
                                         .limit = setup->limit.value_or(0)},
                                        line.number);
  if (read) read->board.start = board.start;
  return read;
}

bool is_link(std::string_view line) {
  const std::size_t route = line.find(kLinkRoute);
  return route != std::string_view::npos && line.substr(route).contains('?');
}

bool is_color_fill(std::string_view line) {
  return lower_case(line.substr(0, 40)).contains(kColorFill);
}

bool is_color_fill_under_way(const TextLine& line) {
  if (!is_color_fill(line.text)) return false;
  const Tokens fields = color_fill_fields(line.text);
  return fields.size() > 7 && parse_integer(fields[7]).value_or(0) > 0;
}

/// Extracts the game ID from a link to Flood's web page or Android app. Other text is returned as
/// it is.
std::string without_address(std::string_view line) {
  for (const std::string_view before : {"flood.html#", "sgtpuzzles:flood:"}) {
    const std::size_t at = lower_case(line.substr(0, 400)).find(before);
    if (at == std::string::npos) continue;
    std::string id = lower_case(line.substr(at + before.size()));
    for (const auto& [code, character] : {std::pair{"%23", "#"}, {"%2c", ","}, {"%3a", ":"}}) {
      if (const std::size_t escape = id.find(code); escape != std::string::npos) {
        id.replace(escape, 3, character);
      }
    }
    return id;
  }
  return std::string(line);
}

/// Whether the text is one of Flood's random seeds, such as `12x12c6m5#967543368167853`.
bool is_flood_seed(std::string_view id) {
  const Tokens parts = split(id, '#');
  return parts.size() == 2 && lower_case(parts[0]).contains('x') && parse_size(parts[0]);
}

Result<ParsedBoard> read_shared(const TextLine& line) {
  if (is_link(line.text)) return read_link(line);
  if (is_color_fill(line.text)) return read_color_fill(line);
  const std::string text = without_address(line.text);
  if (is_flood_seed(text)) return fail(phrase("boards.error.floodSeed"), line.number);
  const std::optional<GameId> id = parse_game_id(text);
  if (!id) {
    return fail(phrase("boards.error.notAnId", {{"text", excerpt(line.text)}}), line.number);
  }
  Result<ParsedBoard> read = read_cells(*id, line.number);
  for (std::size_t color = 0; read && color < read->tokens.size(); ++color) {
    const std::string& token = read->tokens[color];
    read->rgb_values[color] =
        is_digit(token[0]) ? std::optional(Rgb::of(kFloodColors[token[0] - '0'])) : std::nullopt;
  }
  return read;
}

/// Returns the value of the first `KEY :length:value` line with this key in a saved game of Flood.
std::string_view saved_value(LineSpan lines, std::string_view key) {
  for (const TextLine& line : lines) {
    const Tokens parts = split(line.text, ':');
    if (parts.size() == 3 && trim(parts[0]) == key) return parts[2];
  }
  return {};
}

ParsedBoards read_saved_game(LineSpan lines, ParserSettingsAndNotes& context) {
  const int line = lines.front().number;
  if (saved_value(lines, "GAME") != "Flood") {
    return fail(phrase("boards.error.otherPuzzle"), line);
  }
  const std::string id =
      std::string(saved_value(lines, "CPARAMS")) + ":" + std::string(saved_value(lines, "DESC"));
  Result<ParsedBoard> read = read_shared({.text = id, .number = line});
  if (!read) return fail(read.error());
  if (!saved_value(lines, "MOVE").empty()) {
    context.notes.push_back(phrase("boards.note.movesSkipped"));
  }
  return std::vector{*std::move(read)};
}

bool is_saved_game(std::string_view line) { return line.starts_with("SAVEFILE:"); }

}  // namespace

bool looks_like_game_id(std::string_view line) {
  if (line.find_first_of(":#;") == std::string_view::npos) return false;
  if (is_saved_game(line) || is_link(line) || is_color_fill(line)) return true;
  const std::string id = without_address(line);
  return id.size() != line.size() || is_flood_seed(id) || parse_game_id(id) ||
         begins_like_game_id(id);
}

ParsedBoards read_game_ids(LineSpan lines, ParserSettingsAndNotes& context) {
  if (is_saved_game(lines.front().text)) return read_saved_game(lines, context);
  if (std::ranges::any_of(lines, is_color_fill_under_way)) {
    context.notes.push_back(phrase("boards.note.movesSkipped"));
  }
  return read_each_line(lines, read_shared);
}

}  // namespace gridbox::spill::formats
