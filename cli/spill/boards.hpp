#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/input.hpp"
#include "spill/formats/reader.hpp"

namespace gridbox::cli {

/// Where `--start` says that the flood begins.
struct StartChoice {
  std::optional<spill::Start> place;
  std::optional<std::pair<int, int>> cell;  ///< Its row and column, from 0.
};

struct InputBoard {
  spill::FileBoard read;
  std::string file;
};

/// Reads every file before any work begins, and says on standard error what each one held.
[[nodiscard]] std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                                  std::optional<spill::Format> format,
                                                  const StartChoice& start);

/// The board in a screenshot. Its tokens are the names of its colours.
[[nodiscard]] spill::BoardFile read_screenshot(const Input& input, std::string_view bytes);

/// The options of a command that takes one board from a file.
struct BoardChoice {
  std::string file;
  std::optional<int> number;  ///< From 1. Needed only if the file has several.
  StartChoice start;
  std::optional<spill::Format> format;

  [[nodiscard]] spill::FileBoard load() const;
};

/// Adds `--start` and `--format`.
void add_reading_options(CLI::App& command, StartChoice& start,
                         std::optional<spill::Format>& format);

/// Adds those, `--board` and `FILE`, which it returns.
CLI::Option* add_board_choice(CLI::App& command, BoardChoice& choice);

}  // namespace gridbox::cli
