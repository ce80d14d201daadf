#pragma once

#include <CLI/CLI.hpp>
#include <string_view>

#include "cli/input.hpp"
#include "spill/formats/board_file.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::cli {

/// Adds `--corners`, `--size` and `--colors`.
void add_picture_options(CLI::App& command, spill::screenshot::ReadingOptions& options);

/// Decodes a picture and reads its board, which may be unsure.
[[nodiscard]] spill::screenshot::Reading read_picture_file(
    const InputFile& input, std::string_view bytes,
    const spill::screenshot::ReadingOptions& options);

/// Reads the board in a picture, with its colours' everyday names as their tokens. If the reading
/// is unsure, this ends the command with the doubts and how to settle them.
[[nodiscard]] spill::BoardFile read_sure_board(const InputFile& input, std::string_view bytes,
                                               const spill::screenshot::ReadingOptions& options);

}  // namespace gridbox::cli
