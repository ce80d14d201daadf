#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "graph/simulation/simulation.hpp"

namespace gridbox::graph {

/// A parsed script for `gridbox graph run`, with one command per line (see `docs/formats.md`).
struct Script {
  struct Tick {
    std::int64_t count = 0;
  };

  struct Step {
    int line = 0;
    std::variant<Action, Tick> command;
  };

  std::vector<Step> steps;
  std::vector<std::string> notes;  ///< Messages for the user about lines that the parser skipped.
};

[[nodiscard]] Result<Script> read_script(std::string_view bytes);

/// Returns the script command that places a struct or makes a connection.
[[nodiscard]] std::string script_line(const PlacedStruct& placed);
[[nodiscard]] std::string script_line(const Connection& connection);

/// Formats a tile for a script command, with a leading space: " 3 -1".
[[nodiscard]] std::string script_coordinates(Tile tile);

/// Runs every step, and returns an error for each one that the rules refused. `on_progress` is
/// called with the number of finished steps at least every few milliseconds. The world's
/// balances are out of date during those calls.
std::vector<Error> run_script(const Script& script, Simulation& simulation,
                              const std::function<void(std::size_t)>& on_progress = nullptr);

}  // namespace gridbox::graph
