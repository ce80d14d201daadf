#include "cli/spill/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

}  // namespace gridbox::cli
