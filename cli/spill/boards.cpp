#include "cli/spill/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "common/text.hpp"

namespace gridbox::cli {
namespace {

/// "1000 boards of 14×14".
std::string describe(const std::vector<spill::FileBoard>& boards) {
  const auto extent = [](const spill::FileBoard& read) {
    return std::pair{read.board.size(), read.board.width};
  };
  const auto size = [](const spill::FileBoard& read) {
    return fmt::format("{}×{}", read.board.width, read.board.height);
  };
  const auto [smallest, largest] = std::ranges::minmax_element(boards, {}, extent);
  const std::string sizes = extent(*smallest) == extent(*largest)
                                ? size(*smallest)
                                : size(*smallest) + " to " + size(*largest);
  return count_of(boards.size(), "board") + " of " + sizes;
}

}  // namespace

std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                    std::optional<spill::Format> format, spill::Start start) {
  std::vector<InputBoard> boards;
  for (const std::string& path : paths) {
    const Input input(path);
    Result<spill::BoardFile> file = spill::read_boards(input.read(), format);
    if (!file) input.reject(file.error());

    print_message(fmt::format("{}: {} ({} format)", input.name(), describe(file->boards),
                              spill::kFormatNames.of(file->format)));
    for (const std::string& note : file->notes) print_message(input.name() + ": " + note);
    for (spill::FileBoard& read : file->boards) {
      read.board.start = start;
      boards.push_back({.read = std::move(read), .file = path});
    }
  }
  return boards;
}

spill::FileBoard BoardChoice::load() const {
  std::vector<InputBoard> boards = load_boards({file}, format, start);
  if (number ? std::cmp_greater(*number, boards.size()) : boards.size() > 1) {
    Input(file).reject({.message = fmt::format("it has {}; choose one with --board, from 1 to {}",
                                               count_of(boards.size(), "board"), boards.size())});
  }
  return std::move(boards[number.value_or(1) - 1].read);
}

void add_reading_options(CLI::App& command, spill::Start& start,
                         std::optional<spill::Format>& format) {
  add_choice(command, "--start", start, spill::kStartNames,
             "Where the flood begins (default: top-left)");
  add_choice(command, "--format", format, spill::kFormatNames,
             "How the file is laid out (default: worked out)");
}

CLI::Option* add_board_choice(CLI::App& command, BoardChoice& choice) {
  add_whole(command, "--board", choice.number, 1, INT32_MAX, "Which of the file's boards, from 1");
  add_reading_options(command, choice.start, choice.format);
  return command.add_option("FILE", choice.file, "A file of boards")->type_name("");
}

}  // namespace gridbox::cli
