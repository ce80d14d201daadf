#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace gridbox::cli {

/// A command or a group of commands with its full name, for the man page and shell completion.
struct CommandEntry {
  std::string path;  ///< For example, "gridbox spill solve".
  const CLI::App* command;
};

/// Lists the program and all of its visible commands, in the order of `--help`.
[[nodiscard]] std::vector<CommandEntry> list_commands(const CLI::App& app);

}  // namespace gridbox::cli
