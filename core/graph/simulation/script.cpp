#include "graph/simulation/script.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "common/text.hpp"
#include "common/text_file.hpp"
#include "graph/world/lazy_clock.hpp"

namespace gridbox::graph {
namespace {

using Tokens = std::span<const std::string_view>;
using ScriptCommand = decltype(Script::Step::command);

enum class CommandType : std::uint8_t { Place, Connect, Disconnect, Delete, Query, Tick };

constexpr EnumNames<CommandType, 6> kCommandNames{
    {"place", "connect", "disconnect", "delete", "query", "tick"}};
constexpr EnumNames<CommandType, 6> kUsage{{"place KIND X Y", "connect X1 Y1 X2 Y2",
                                            "disconnect X1 Y1 X2 Y2", "delete X Y", "query X Y",
                                            "tick N"}};

constexpr std::size_t kMaxTitleLines = 4;
constexpr std::size_t kMaxLineLength = 1000;

std::vector<std::string_view> words_of(std::string_view line) {
  return split_at_any(line, " \t,;|\"()");
}

/// Lists the kinds that a script can place: "farm, relay, … or lens".
std::string buildable_kinds() {
  std::vector<std::string_view> names;
  for (const StructKind kind : kKindNames.values()) {
    if (!spec_of(kind).is_fixed) names.push_back(kKindNames.of(kind));
  }
  return list_choices(names);
}

/// Parses an integer. It also accepts forms such as "+3" and "3.0".
Result<std::int64_t> read_number(std::string_view word) {
  std::string_view digits = word;
  if (digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  const std::optional<std::int64_t> number = parse_integer<std::int64_t>(digits);
  if (!number) {
    return fail(untranslated(quote(word) + " is not a whole number of at most 18 digits"));
  }
  return *number;
}

/// Parses up to two tiles, each given as two numbers.
Result<std::array<Tile, 2>> read_tiles(Tokens words) {
  std::array<int, 4> values{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Result<std::int64_t> number = read_number(words[i]);
    if (!number) return fail(number.error());
    // This limit only keeps the number within an `int`. The rules refuse tiles that are off the
    // grid.
    constexpr int kHighest = 1000 * kMaxCoordinate;
    if (*number < -kHighest || *number > kHighest) {
      return fail(untranslated(quote(words[i]) + " is far off the grid, which ends " +
                               std::to_string(kMaxCoordinate) + " tiles from 0,0 each way"));
    }
    values[i] = static_cast<int>(*number);
  }
  return std::array{Tile{.x = values[0], .y = values[1]}, Tile{.x = values[2], .y = values[3]}};
}

Result<ScriptCommand> read_tick(std::string_view word) {
  const Result<std::int64_t> count = read_number(word);
  if (!count) return fail(count.error());
  if (*count < 0) return fail(untranslated("the number of ticks cannot be negative"));
  return Script::Tick{*count};
}

Result<ScriptCommand> read_command(Tokens words) {
  const std::optional<CommandType> type = kCommandNames.find(lower_case(words.front()));
  if (!type) {
    return fail(
        untranslated(quote(words.front()) + " is not a command; use " + kCommandNames.choices()));
  }
  if (words.size() != words_of(kUsage.of(*type)).size()) {
    return fail(untranslated("the command should be " + quote(kUsage.of(*type))));
  }
  if (type == CommandType::Tick) return read_tick(words[1]);

  const auto tiles = read_tiles(words.subspan(type == CommandType::Place ? 2 : 1));
  if (!tiles) return fail(tiles.error());
  const auto [first, second] = *tiles;
  switch (*type) {
    case CommandType::Connect:
      return action::Connect{{.from = first, .to = second}};
    case CommandType::Disconnect:
      return action::Disconnect{{.from = first, .to = second}};
    case CommandType::Delete:
      return action::Delete{Area::around(first, 0)};
    case CommandType::Query:
      return action::Query{first};
    default:
      break;
  }
  const std::optional<StructKind> kind = kKindNames.find(lower_case(words[1]));
  if (!kind) {
    return fail(
        untranslated(quote(words[1]) + " is not a kind of struct; use " + buildable_kinds()));
  }
  return action::Place{.kind = *kind, .tile = first};
}

/// Whether a line is a title. A line that has a number is treated as a mistyped command instead.
bool is_title(Tokens words) {
  const auto is_number = [](std::string_view word) { return read_number(word).has_value(); };
  return !kCommandNames.find(lower_case(words.front())) && std::ranges::none_of(words, is_number);
}

/// Returns the tile whose struct an action places or deletes, or whose outbound connections it
/// changes. Returns nothing for any other action.
std::optional<Tile> only_tile_edited(const Action& edit) {
  if (const auto* const place = std::get_if<action::Place>(&edit)) return place->tile;
  if (const auto* const connect = std::get_if<action::Connect>(&edit)) return connect->from;
  if (const auto* const cut = std::get_if<action::Disconnect>(&edit)) return cut->from;
  const auto* const area = std::get_if<action::Delete>(&edit);
  return area != nullptr && area->low == area->high ? std::optional(area->low) : std::nullopt;
}

Result<Events> apply_with_clock(const Action& action, Simulation& simulation, LazyClock& clock) {
  const std::optional<Tile> tile = only_tile_edited(action);
  if (!tile) {
    if (is_edit(action)) clock.settle();
    return simulation.apply(action);
  }
  clock.begin_edit(simulation.world(), *tile);
  Result<Events> events = simulation.apply(action);
  clock.end_edit(simulation.world());
  return events;
}

}  // namespace

Result<Script> read_script(std::string_view bytes) {
  const Result<std::string> text = decode_text_file(bytes);
  if (!text) return fail(text.error());
  const std::vector<TextLine> lines = content_lines(*text);

  Script script;
  for (const TextLine& line : lines) {
    if (line.text.size() > kMaxLineLength) {
      return fail(untranslated("the line is too long for a command"), line.number);
    }
    const std::vector<std::string_view> words = words_of(line.text);
    if (words.empty()) {
      return fail(untranslated(quote(line.text) + " is not a command"), line.number);
    }

    const bool may_be_title =
        script.steps.empty() && script.notes.size() < kMaxTitleLines && &line != &lines.back();
    if (may_be_title && is_title(words)) {
      script.notes.push_back(title_note(line));
      continue;
    }
    if (auto ok = check_encoding(line.text, line.number); !ok) return fail(ok.error());
    const Result<ScriptCommand> command = read_command(words);
    if (!command) return fail(command.error().message, line.number);
    script.steps.push_back({.line = line.number, .command = *command});
  }
  if (script.steps.empty()) script.notes.emplace_back("there are no commands in the file");
  return script;
}

std::string script_coordinates(Tile tile) {
  return " " + std::to_string(tile.x) + " " + std::to_string(tile.y);
}

std::string script_line(const PlacedStruct& placed) {
  return "place " + std::string(kKindNames.of(placed.kind)) + script_coordinates(placed.tile);
}

std::string script_line(const Connection& connection) {
  return "connect" + script_coordinates(connection.from) + script_coordinates(connection.to);
}

std::vector<Error> run_script(const Script& script, Simulation& simulation,
                              const std::function<void(std::size_t)>& on_progress) {
  std::vector<Error> refused;
  LazyClock clock;
  for (std::size_t done = 0; done < script.steps.size(); ++done) {
    const auto& [line, command] = script.steps[done];
    if (on_progress) on_progress(done);
    if (const auto* const action = std::get_if<Action>(&command)) {
      if (auto ok = apply_with_clock(*action, simulation, clock); !ok) {
        refused.push_back({.message = ok.error().message, .line = line});
      }
      continue;
    }
    std::int64_t ticks = std::get<Script::Tick>(command).count;
    if (ticks > kMaxTicks - simulation.world().age()) {
      const std::string limit = std::to_string(kMaxTicks) + " ticks";
      refused.push_back(
          {.message = untranslated("a world cannot run for more than " + limit), .line = line});
      continue;
    }
    while (ticks > 0) {
      simulation.change_world([&](World& world) { ticks -= clock.advance(world, ticks); });
      if (on_progress) on_progress(done);
    }
  }
  clock.settle();
  return refused;
}

}  // namespace gridbox::graph
