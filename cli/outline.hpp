#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace gridbox::cli {

/// A command or a group of them, as the manual and the shells' completion describe it.
struct Outline {
  std::string path;  ///< "gridbox spill solve".
  const CLI::App* command;
};

/// The program, and each command under it, in the order of `--help`.
[[nodiscard]] std::vector<Outline> outline_of(const CLI::App& app);

}  // namespace gridbox::cli
