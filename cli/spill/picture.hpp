#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string_view>

#include "cli/input.hpp"
#include "cli/spill/reading_report.hpp"
#include "spill/formats/board_file.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::cli {

/// How a command reads the pictures among its files.
struct PictureSettings {
  spill::screenshot::ReadingOptions options = {};
  /// The number of colours with which to read a picture again, if its colours are in doubt.
  std::optional<int> colors_if_unsure = std::nullopt;
  /// The command to which the user should give the options that settle a doubt.
  std::string_view command = kSolveCommand;
};

/// Adds `--corners` and `--size`.
void add_picture_grid_options(CLI::App& command, spill::screenshot::ReadingOptions& options);

/// Adds `--corners`, `--size` and `--colors`.
void add_picture_options(CLI::App& command, spill::screenshot::ReadingOptions& options);

/// Decodes a picture and reads its board, which may be unsure.
[[nodiscard]] spill::screenshot::Reading read_picture_file(
    const InputFile& input, std::string_view bytes,
    const spill::screenshot::ReadingOptions& options);

/// Reads the board in a picture, with its colours' everyday names as their tokens. If the reading
/// is unsure, this ends the command with the doubts and how to settle them.
[[nodiscard]] spill::BoardFile read_sure_board(const InputFile& input, std::string_view bytes,
                                               const PictureSettings& settings);

}  // namespace gridbox::cli
