#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "graph/game.hpp"

namespace gridbox::graph {

/// A list of commands, one a line: see `docs/formats.md`.
struct Script {
  struct Tick {
    std::int64_t count = 0;
  };

  struct Step {
    int line = 0;
    std::variant<Action, Tick> command;
  };

  std::vector<Step> steps;
  std::vector<std::string> notes;  ///< Judgements that the reader made, for the user to check.
};

[[nodiscard]] Result<Script> read_script(std::string_view bytes);

/// The command that places a struct, or makes a connection.
[[nodiscard]] std::string script_line(const StructRecord& record);
[[nodiscard]] std::string script_line(const Connection& connection);

/// A tile as a command has it: " 3 -1".
[[nodiscard]] std::string spaced(Tile tile);

/// Plays every step, and returns those that the rules refused. `on_progress` is told how many steps
/// are done, at least every few milliseconds.
std::vector<Error> play(const Script& script, Game& game,
                        const std::function<void(std::size_t)>& on_progress = nullptr);

}  // namespace gridbox::graph
