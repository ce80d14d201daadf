#include "graph/script.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "common/text.hpp"
#include "common/text_file.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

using Words = std::span<const std::string_view>;
using Instruction = decltype(Script::Step::command);

enum class Verb : std::uint8_t { Place, Connect, Disconnect, Delete, Query, Tick };

constexpr Names<Verb, 6> kVerbs{{"place", "connect", "disconnect", "delete", "query", "tick"}};
constexpr Names<Verb, 6> kUsage{{"place KIND X Y", "connect X1 Y1 X2 Y2", "disconnect X1 Y1 X2 Y2",
                                 "delete X Y", "query X Y", "tick N"}};

constexpr std::size_t kMaxTitleLines = 4;
constexpr std::size_t kLongestLine = 1000;

std::vector<std::string_view> words_of(std::string_view line) {
  return split_at_any(line, " \t,;|\"()");
}

/// Takes what a spreadsheet or a person may add to a whole number: "+3", "3.0".
Result<std::int64_t> read_number(std::string_view word) {
  std::string_view digits = word;
  if (digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  const std::optional<std::int64_t> number = parse_integer<std::int64_t>(digits);
  if (!number) return fail(quote(word) + " is not a whole number of at most 18 digits");
  return *number;
}

/// A pair of words for each tile.
Result<std::array<Tile, 2>> read_tiles(Words words) {
  std::array<int, 4> values{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Result<std::int64_t> number = read_number(words[i]);
    if (!number) return fail(number.error());
    // The rules refuse a tile that is off the grid. This is only what a `Tile` can hold.
    constexpr int kHighest = 1000 * kMaxCoordinate;
    if (*number < -kHighest || *number > kHighest) {
      return fail(quote(words[i]) + " is far off the grid, which ends " +
                  std::to_string(kMaxCoordinate) + " tiles from 0,0 each way");
    }
    values[i] = static_cast<int>(*number);
  }
  return std::array{Tile{.x = values[0], .y = values[1]}, Tile{.x = values[2], .y = values[3]}};
}

Result<Instruction> read_tick(std::string_view word) {
  const Result<std::int64_t> count = read_number(word);
  if (!count) return fail(count.error());
  if (*count < 0) return fail("the number of ticks cannot be negative");
  return Script::Tick{*count};
}

Result<Instruction> read_command(Words words) {
  const std::optional<Verb> verb = kVerbs.find(lower_case(words.front()));
  if (!verb) return fail(quote(words.front()) + " is not a command; use " + kVerbs.choices());
  if (words.size() != words_of(kUsage.of(*verb)).size()) {
    return fail("the command should be " + quote(kUsage.of(*verb)));
  }
  if (verb == Verb::Tick) return read_tick(words[1]);

  const auto tiles = read_tiles(words.subspan(verb == Verb::Place ? 2 : 1));
  if (!tiles) return fail(tiles.error());
  const auto [first, second] = *tiles;
  switch (*verb) {
    case Verb::Connect:
      return action::Connect{{.from = first, .to = second}};
    case Verb::Disconnect:
      return action::Disconnect{{.from = first, .to = second}};
    case Verb::Delete:
      return action::Delete{Area::around(first, 0)};
    case Verb::Query:
      return action::Query{first};
    default:
      break;
  }
  const std::optional<Kind> kind = kKindNames.find(lower_case(words[1]));
  if (!kind) {
    return fail(quote(words[1]) + " is not a kind of struct; use " + graph::words::any_piece());
  }
  return action::Place{.kind = *kind, .tile = first};
}

/// A mistyped command still has its numbers, so only a line without any can be a title.
bool is_title(Words words) {
  const auto is_number = [](std::string_view word) { return read_number(word).has_value(); };
  return !kVerbs.find(lower_case(words.front())) && std::ranges::none_of(words, is_number);
}

}  // namespace

Result<Script> read_script(std::string_view bytes) {
  const Result<std::string> text = decode_text_file(bytes);
  if (!text) return fail(text.error());
  const std::vector<Line> lines = content_lines(*text);

  Script script;
  for (const Line& line : lines) {
    if (line.text.size() > kLongestLine) {
      return fail("the line is too long for a command", line.number);
    }
    const std::vector<std::string_view> words = words_of(line.text);
    if (words.empty()) return fail(quote(line.text) + " is not a command", line.number);

    const bool may_be_title =
        script.steps.empty() && script.notes.size() < kMaxTitleLines && &line != &lines.back();
    if (may_be_title && is_title(words)) {
      script.notes.push_back(title_note(line));
      continue;
    }
    const Result<Instruction> command = read_command(words);
    if (!command) return fail(command.error().message, line.number);
    script.steps.push_back({.line = line.number, .command = *command});
  }
  if (script.steps.empty()) script.notes.emplace_back("there are no commands in the file");
  return script;
}

std::string spaced(Tile tile) {
  return " " + std::to_string(tile.x) + " " + std::to_string(tile.y);
}

std::string script_line(const StructRecord& record) {
  return "place " + std::string(kKindNames.of(record.kind)) + spaced(record.tile);
}

std::string script_line(const Connection& connection) {
  return "connect" + spaced(connection.from) + spaced(connection.to);
}

std::vector<Error> play(const Script& script, Game& game,
                        const std::function<void(std::size_t)>& on_progress) {
  std::vector<Error> refused;
  for (std::size_t done = 0; done < script.steps.size(); ++done) {
    const auto& [line, command] = script.steps[done];
    const auto refuse = [&](const Error& error) {
      refused.push_back({.message = error.message, .line = line});
    };
    if (on_progress) on_progress(done);

    if (const auto* const action = std::get_if<Action>(&command)) {
      if (auto ok = game.apply(*action); !ok) refuse(ok.error());
      continue;
    }
    std::int64_t ticks = std::get<Script::Tick>(command).count;
    if (auto ok = game.check_ticks(ticks); !ok) {
      refuse(ok.error());
      continue;
    }
    while (ticks > 0) {
      ticks -= game.advance(ticks);
      if (on_progress) on_progress(done);
    }
  }
  return refused;
}

}  // namespace gridbox::graph
