#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "graph/level/level_file.hpp"

namespace gridbox::cli {

/// Reads a level from a file, or from standard input if `path` is "-". It throws if the level is
/// invalid.
inline graph::Level read_level_file(const std::string& path) {
  const InputFile input(path);
  std::vector<std::string> notes;
  Result<graph::Level> level = graph::read_level(input.read(), &notes);
  if (!level) input.reject(level.error());
  for (const std::string& note : notes) print_message(input.name() + ": " + note);
  return *std::move(level);
}

}  // namespace gridbox::cli
