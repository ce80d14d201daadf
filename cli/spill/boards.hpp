#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "spill/formats/reader.hpp"

namespace gridbox::cli {

struct InputBoard {
  spill::FileBoard read;
  std::string file;
};

/// Reads every file before any work begins, and says on standard error what each one held.
[[nodiscard]] std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                                  std::optional<spill::Format> format,
                                                  spill::Start start);

/// The options of a command that takes one board from a file.
struct BoardChoice {
  std::string file;
  std::optional<int> number;  ///< From 1. Needed only if the file has several.
  spill::Start start = spill::Start::TopLeft;
  std::optional<spill::Format> format;

  [[nodiscard]] spill::FileBoard load() const;
};

/// Adds `--start` and `--format`.
void add_reading_options(CLI::App& command, spill::Start& start,
                         std::optional<spill::Format>& format);

/// Adds those, `--board` and `FILE`, which it returns.
CLI::Option* add_board_choice(CLI::App& command, BoardChoice& choice);

}  // namespace gridbox::cli
