#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/spill/boards.hpp"
#include "spill/formats/board_file.hpp"

namespace gridbox::cli {
namespace {

void print_reading(const std::string& path) {
  const InputFile input(path);
  const spill::BoardFile file = read_screenshot(input, input.read());
  const spill::ParsedBoard& read = file.boards.front();
  print_result(spill::write_board(read.board, spill::BoardFormat::Grid));

  std::vector<std::string> legend;
  legend.reserve(read.tokens.size());
  for (std::size_t color = 0; color < read.tokens.size(); ++color) {
    legend.push_back(fmt::format("{} is {} ({})", color, read.tokens[color],
                                 to_hex(read.rgb_values[color].value_or(spill::Rgb{}))));
  }
  print_message(fmt::format("{}: a board of {}×{} in {}: {}", input.name(), read.board.width,
                            read.board.height, count_of(legend.size(), "colour"),
                            fmt::join(legend, ", ")));
  for (const std::string& note : file.notes) print_message(input.name() + ": " + note);
}

}  // namespace

void add_spill_read(CLI::App& spill) {
  const auto path = std::make_shared<std::string>();
  CLI::App& command = *spill.add_subcommand("read", "Read the board in a screenshot");
  command.add_option("PICTURE", *path, "A PNG or JPEG file, or - for standard input")
      ->type_name("")
      ->required();
  command.footer(R"(Examples:
  gridbox spill read screenshot.png > board.txt
  gridbox spill read screenshot.jpg | gridbox spill solve -

It prints the board in the grid format, with the colours numbered from 0 as they first appear.
Standard error names them, and lists any square to check. A picture has up to 25 million pixels.)");
  command.callback([path] { print_reading(*path); });
}

}  // namespace gridbox::cli
