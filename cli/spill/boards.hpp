#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/input.hpp"
#include "cli/spill/picture.hpp"
#include "spill/formats/board_file.hpp"

namespace gridbox::cli {

/// The value of the `--start` option: a named position or a cell.
struct StartOption {
  std::optional<spill::StartPosition> place;
  std::optional<std::pair<int, int>> cell;  ///< The row and column, counted from 0.
};

/// A board, and the path of the file that it came from.
struct InputBoard {
  spill::ParsedBoard read;
  std::string file;
};

/// Reads the boards of all the files, and prints a summary of each file to standard error. A
/// picture whose reading is not sure is bad input.
[[nodiscard]] std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                                  std::optional<spill::BoardFormat> format,
                                                  const StartOption& start,
                                                  const PictureSettings& picture = {});

/// The options that select one board from a file.
struct BoardSelection {
  std::string file;
  /// The board's number, from 1. It is needed only if the file has several.
  std::optional<int> number;
  StartOption start;
  std::optional<spill::BoardFormat> format;

  [[nodiscard]] spill::ParsedBoard load() const;
};

/// Adds the FILE... argument.
void add_board_files(CLI::App& command, std::vector<std::string>& paths);

/// Adds `--format`.
void add_format_option(CLI::App& command, std::optional<spill::BoardFormat>& format);

/// Adds `--start` and `--format`.
void add_reading_options(CLI::App& command, StartOption& start,
                         std::optional<spill::BoardFormat>& format);

/// Adds `--start`, `--format`, `--board` and the FILE argument. Returns the FILE argument.
CLI::Option* add_board_choice(CLI::App& command, BoardSelection& choice);

}  // namespace gridbox::cli
